#include "client/screens/club/members_screen.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/dialogs/choices.hpp"
#include "client/core/stack/menu_screen.hpp"
#include "client/model/wording/calendar_text.hpp"
#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/screens/club/moderation.hpp"

namespace chess::client {
namespace {

std::string presence_of(const proto::Member& member) {
    if (member.banned) return "banned";
    if (member.silenced) return "silenced";
    if (member.playing) return "playing";
    if (member.online) return "online";
    if (member.invited) return "invited";
    return member.last_visit ? local_time_text(*member.last_visit).substr(0, 10) : "";
}

std::string facts_about(const proto::Member& member) {
    std::vector<std::string> facts;
    if (member.player.bot) facts.emplace_back("bot");
    if (member.organiser) facts.emplace_back("organiser");
    if (member.player.rating && member.category)
        facts.push_back(fmt::format("{} {}", name_of(*member.category), rating_text(*member.player.rating)));
    if (member.last_visit && !member.online) facts.push_back("last here " + local_time_text(*member.last_visit));
    if (member.invited) facts.emplace_back("has no password yet");
    return text::capitalized(fmt::format("{}", fmt::join(facts, ", ")));
}

Menu organisers_choices(Context& context, const proto::Member& member) {
    const std::string& name = member.player.name;
    Menu menu{choice_of(context, "Change the account's name", "", "rename " + name),
              choice_of(context, "Change the real name", "", "real-name " + name)};
    if (member.invited) menu.push_back(choice_of(context, "Invite", "a code to set a password with", "invite " + name));
    if (member.player.id == context.session().me().id) return menu;
    menu.push_back(member.silenced ? choice_of(context, "Lift the silence", "", "unsilence " + name)
                                   : choice_of(context, "Silence", "", "silence " + name));
    menu.push_back(member.banned ? choice_of(context, "Lift the ban", "", "unban " + name)
                                 : choice_of(context, "Ban", "", "ban " + name));
    return menu;
}

void offer_choices_for(Context& context, const proto::Member& member) {
    const std::string& name = member.player.name;
    const bool is_other = member.player.id != context.session().me().id;
    Menu menu;
    if (is_other && member.playing)
        menu.push_back(choice_of(context, "Watch", "", "watch " + (member.game ? member.game->str() : name)));
    if (is_other)
        menu.push_back(choice_of(context, "Challenge", context.describe(context.wish()), "challenge " + name));
    menu.push_back(choice_of(context, "Profile", "ratings", "profile " + name));
    if (is_other)
        add_group(menu, {choice_of(context, "Block", "", "block " + name),
                         choice_of(context, "Report", "to the organisers", "report " + name)});
    if (context.session().is_organiser()) add_group(menu, organisers_choices(context, member));
    show_choices(context, member.real_name ? fmt::format("{} ({})", *member.real_name, name) : name,
                 facts_about(member), std::move(menu));
}

/// One page of the members. Who is playing changes, so it is asked for again while it shows.
class MembersScreen final : public MenuScreen {
public:
    static constexpr std::chrono::seconds refresh_interval{15};

    explicit MembersScreen(Context& context) : MenuScreen(context), loaded_at_(context.now()) {}

    void refresh() {
        loaded_at_ = context().now();
        if (context().session().is_online()) load(after_);
    }

private:
    std::string title() const override {
        const bool is_whole = has_come_ && !after_ && !list_.next;
        return is_whole ? fmt::format("Members: {}", list_.members.size()) : "Members";
    }
    Lifetime lifetime() const override { return Lifetime::behind_games; }
    std::vector<std::string> describe() const override {
        return has_come_ ? MenuScreen::describe() : std::vector<std::string>();
    }

    std::string remark() const override {
        if (has_come_ && list_.members.empty()) return "Nobody has an account here yet.";
        return context().session().me().account ? "With rating, and where they are or when they last came."
                                                : "Log in to see real names and last visits.";
    }

    std::optional<Instant> next_tick() const override {
        return is_showing() && !context().is_text_mode() ? std::optional(loaded_at_ + refresh_interval) : std::nullopt;
    }

    void on_tick() override {
        if (const auto due = next_tick(); due && *due <= context().now()) refresh();
    }

    void on_shown(bool shown) override {
        if (shown && !has_come_) refresh();
    }

    void on_link(LinkChange change) override {
        if (change == LinkChange::welcomed) refresh();
    }

    Menu items() const override {
        int name_width = 0;
        for (const proto::Member& member : list_.members)
            name_width = std::clamp(text::width(marked_name(member.player)), name_width, 24);
        Menu menu;
        for (const proto::Member& member : list_.members) {
            menu.push_back({in_column(marked_name(member.player), name_width) + "  " +
                                in_column(member.real_name.value_or(""), 38 - name_width),
                            fmt::format("{:<5}  {:<10}", member.player.rating ? rating_text(*member.player.rating) : "",
                                        presence_of(member)),
                            [&shared = context(), member] { offer_choices_for(shared, member); }});
        }
        Menu ways;
        if (list_.next) ways.push_back({"Next page", "", [this] { load(list_.next); }});
        if (after_) ways.push_back({"First page", "", [this] { load(std::nullopt); }});
        ways.push_back({"Back", "", running("leave")});
        add_group(menu, std::move(ways));
        return menu;
    }

    void load(const std::optional<std::string>& after) const {
        context().send(proto::ListMembers{after}, {[&shared = context(), after](const proto::MemberList& list) {
                           if (auto* screen = shared.screens().find<MembersScreen>()) screen->take(after, list);
                       }});
    }

    void take(const std::optional<std::string>& after, const proto::MemberList& list) {
        if (std::exchange(after_, after) != after) set_row(0);
        list_ = list;
        has_come_ = true;
    }

    proto::MemberList list_;
    std::optional<std::string> after_;
    Instant loaded_at_;
    bool has_come_ = false;
};

}  // namespace

void show_members(Context& context) {
    if (context.check(context.session().obstacle_to(proto::ListMembers::type))) context.cover_with<MembersScreen>();
}

ReplyHandlers<proto::Done> saying(Context& context, const std::string& words) {
    return {[&context, words](const proto::Done& /*done*/) {
        context.say(text::printable(words));
        if (auto* members = context.screens().find<MembersScreen>()) members->refresh();
    }};
}

}  // namespace chess::client
