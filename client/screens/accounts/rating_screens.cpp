#include "client/screens/accounts/rating_screens.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/core/stack/menu_screen.hpp"
#include "client/model/input/cycle.hpp"
#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/screens/accounts/api_tokens_screen.hpp"
#include "client/screens/accounts/opening_results.hpp"
#include "client/widgets/plot.hpp"

namespace chess::client {

namespace {

/// A player's ratings, with the course of the highlighted one. Their own has their most played openings too.
class ProfileScreen final : public MenuScreen {
public:
    ProfileScreen(Context& context, proto::Profile profile) : MenuScreen(context), profile_(std::move(profile)) {
        const Session& session = context.session();
        if (!session.is_online() || profile_.player.id != session.me().id || !has_opening_results(context)) return;
        const auto take = [this](const proto::OpeningResultsReply& reply) { openings_ = reply.results; };
        context.send(proto::GetOpeningResults{}, {life_.guard(take)});
    }

private:
    std::string title() const override {
        return profile_.player.name.empty() ? "Not logged in" : tagged_name(profile_.player);
    }

    std::string remark() const override {
        if (!profile_.standings.empty()) return "";
        return profile_.player.account ? "No rated games yet." : "An account has ratings, and works on any machine.";
    }

    Menu items() const override {
        int width = 14;
        for (const proto::Standing& standing : profile_.standings)
            width = std::clamp(text::width(context().variants().title_of(standing.category)), width, 24);
        Menu menu;
        for (const proto::Standing& standing : profile_.standings) {
            menu.push_back({fmt::format("{} {}", in_column(context().variants().title_of(standing.category), width),
                                        rating_text(standing.rating)),
                            fmt::format("{} game{}, deviation {}", standing.games, standing.games == 1 ? "" : "s",
                                        standing.deviation),
                            running(fmt::format("leaders {}", name_of(standing.category)))});
        }
        add_group(menu, actions());
        if (!openings_.empty()) add_group(menu, openings());
        return menu;
    }

    Menu openings() const {
        constexpr std::size_t most_shown = 3;
        Menu menu{{"Your openings", "all results by colour", running("openings")}};
        for (std::size_t i = 0; i < std::min(openings_.size(), most_shown); ++i) menu.push_back(item_for(openings_[i]));
        return menu;
    }

    Menu actions() const {
        const Session& session = context().session();
        if (profile_.player.id != session.me().id)
            return {{"Challenge", context().describe(context().wish()), running("challenge " + profile_.player.name)}};
        if (profile_.player.account) {
            Menu menu{{"Change password", "", running("password")}, {"Log out", "", running("logout")}};
            if (!session.takes<proto::ChangePassword>()) menu.erase(menu.begin());
            if (session.has_feature("keys")) menu.push_back({"ssh keys", "", running("keys")});
            if (has_api_tokens(context())) menu.push_back({"API tokens", "for bots and boards", running("tokens")});
            return menu;
        }
        Menu menu{{"Register", session.is_online() ? "and keep your games" : "", running("register")},
                  {"Log in", "", running("login")}};
        if (session.registration() == proto::Registration::closed) menu.erase(menu.begin());
        if (session.may_have_invitations()) menu.push_back({"I have an invitation", "", running("invitation")});
        return menu;
    }

    void draw_below(Canvas& canvas, Rect area, const Appearance& look) const override {
        if (area.height < 4 || profile_.standings.empty()) return;
        const proto::Standing& standing = profile_.standings[std::min(row(), profile_.standings.size() - 1)];
        if (standing.course.empty()) return;
        const auto [lowest, highest] = std::ranges::minmax(standing.course);
        const Rect plot{area.x + 8, area.y, area.width - 11, std::min(area.height, 12) - 1};
        canvas.write(plot.row(plot.height),
                     {{fmt::format("{}, last {} of {} games", context().variants().title_of(standing.category),
                                   standing.course.size() - 1, standing.games),
                       faint}},
                     Align::center);
        canvas.fill({plot.x - 1, plot.y, 1, plot.height}, look.either(U'│', '|'), faint);
        canvas.write({area.x, plot.y, 6, 1}, {{std::to_string(highest), faint}}, Align::right);
        canvas.write({area.x, plot.bottom() - 1, 6, 1}, {{std::to_string(lowest), faint}}, Align::right);
        Plot{.values = {standing.course.begin(), standing.course.end()},
             .lowest = lowest - 0.5,
             .highest = highest + 0.5,
             .style = {.foreground = look.palette().square.light}}
            .draw(canvas, plot, look);
    }

    proto::Profile profile_;
    std::vector<proto::OpeningResult> openings_;
    LifeSign life_;
};

/// The kinds of game that have a rating on this server.
std::vector<proto::Category> categories_at(const Context& context) {
    std::vector<proto::Category> categories;
    categories.reserve(proto::Category::usual_names.size());
    for (const std::string_view name : proto::Category::usual_names) categories.emplace_back(std::string(name));
    if (!context.session().offers(feature::correspondence))
        std::erase(categories, proto::Category(proto::Category::correspondence));
    for (const Variant* variant : context.variants().all()) {
        if (!proto::VariantName(*variant).is_known_to_all()) categories.emplace_back(std::string(variant->name()));
    }
    return categories;
}

/// The speeds come first, since to PGN "classical" is a spelling of standard chess.
std::optional<proto::Category> category_typed(const Context& context, const std::string& typed) {
    const proto::Seek wish = context.wish();
    if (typed.empty()) return category_of(wish.variant, wish.clock, wish.days);
    const std::string name = text::lowercase(typed);
    if (std::ranges::count(proto::Category::usual_names, name) > 0) return proto::Category(name);
    const auto variant = context.variants().find_typed(typed);
    return variant ? std::optional(proto::category_of(**variant, wish.clock)) : std::nullopt;
}

/// The best players at one kind of game.
class LeadersScreen final : public MenuScreen {
public:
    LeadersScreen(Context& context, proto::Category category, std::vector<proto::PlayerInfo> leaders)
        : MenuScreen(context), category_(std::move(category)), leaders_(std::move(leaders)) {}

private:
    std::string title() const override { return "Leaderboard"; }
    std::string remark() const override {
        return leaders_.empty() ? "Nobody has a rating here yet." : "Ratings with ? are provisional, and come last.";
    }

    Menu items() const override {
        Menu menu{{"Kind of game", context().variants().title_of(category_), {}, [this](int direction) {
                       const std::vector<proto::Category> all = categories_at(context());
                       const auto at = static_cast<std::size_t>(std::ranges::find(all, category_) - all.begin());
                       show_leaders(context(), all[stepped(at, direction, all.size())].str());
                   }}};
        for (const proto::PlayerInfo& player : leaders_) {
            menu.push_back({.label = fmt::format("{:>2}. {}", menu.size(), player.name),
                            .detail = fmt::format("{:<5}", tag_of(player)),
                            .choose = running("profile " + player.name),
                            .starts_group = menu.size() == 1});
        }
        return menu;
    }

    proto::Category category_;
    std::vector<proto::PlayerInfo> leaders_;
};

}  // namespace

void show_profile(Context& context, const std::string& name) {
    const auto show = [&context](const proto::ProfileReply& reply) { context.go_to<ProfileScreen>(reply.profile); };
    if (context.session().link() == Link::logged_out) return show({});
    context.send(proto::GetProfile{name.empty() ? std::nullopt : std::optional(name)}, {show});
}

void close_profile(Context& context) {
    if (const auto* profile = context.screens().find<ProfileScreen>()) context.screens().close(*profile);
}

void show_leaders(Context& context, const std::string& kind) {
    const auto category = category_typed(context, kind);
    if (!category) {
        std::vector<std::string> names;
        for (const proto::Category& known : categories_at(context)) names.push_back(known.str());
        return context.warn(fmt::format("The kinds are {}.", fmt::join(names, ", ")));
    }
    context.send(proto::GetLeaders{*category}, {[&context, asked = *category](const proto::LeadersReply& reply) {
                     context.go_to<LeadersScreen>(asked, reply.leaders);
                 }});
}

}  // namespace chess::client
