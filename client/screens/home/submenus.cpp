#include "client/screens/home/submenus.hpp"

#include <algorithm>
#include <string>

#include "client/core/dialogs/prompt.hpp"
#include "client/model/input/cycle.hpp"
#include "client/model/wording/game_text.hpp"
#include "client/screens/home/ways_to_play.hpp"
#include "client/widgets/table.hpp"
#include "client/widgets/title_page.hpp"

namespace chess::client {

namespace {

class FriendMenu final : public TitleMenu {
public:
    using TitleMenu::TitleMenu;

private:
    std::string title() const override { return "Play a friend"; }
    std::string remark() const override { return context().describe(context().wish()); }

    Menu items() const override {
        const auto join = [&shared = context()](const std::string& code) { return join_game(shared, code); };
        Menu menu;
        if (context().session().takes<proto::Create>())
            menu = {
                {"Create a game", "get a code to send", running("create")},
                {"Join by code", "", [this, join] { ask_for_line(context(), "Code of the game to join: ", join); }}};
        menu.push_back({"Challenge a player", "by name", running("challenge")});
        if (context().features().has_own_machine && !context().obstacle_to_help())
            menu.push_back({"Two at one keyboard", "", running("local")});
        return menu;
    }
};

class OptionsMenu final : public TitleMenu {
public:
    using TitleMenu::TitleMenu;

private:
    std::string title() const override { return "Game options"; }
    std::string remark() const override { return "For the games that you ask for next"; }
    KeyHints hints() const override { return {{"Arrows", "choose and change"}, {Key::escape, "done"}}; }

    Menu items() const override {
        Context& shared = context();
        GameOptions& options = shared.options();
        const PaceLimits& limits = shared.session().abilities().challenges;
        const auto type_pace = [&shared] {
            ask_for_line(shared, "Minutes+increment, such as 5+3: ", std::bind_front(&Context::choose_pace, &shared));
        };
        Menu menu{
            {"Time (Enter to type one)", shared.wish().days ? "by correspondence" : client::describe(options.pace),
             type_pace, [&shared, &limits](int direction) { cycle_pace(shared, limits, direction); }},
            {"Variant (Enter lists them)", shared.variants().title_of(options.variant), running("variants"),
             [&shared, &options](int direction) {
                 options.variant = shared.variants().next(options.variant, direction);
             }},
            {"Colour, if you choose", text::capitalized(name_of(options.seat)), {}, [&options](int direction) {
                 cycle(options.seat, direction);
             }}};
        if (bool& rated = shared.settings().rated; shared.session().me().account) {
            menu.push_back({"Rated", rated ? "Yes" : "No", {}, [&rated](int /*either*/) { rated = !rated; }});
        } else if (has_company(shared.session())) {
            menu.push_back({"Rated", "needs an account", running("profile")});
        }
        if (bool& hidden = shared.settings().keeps_private;
            shared.session().me().account && shared.session().takes<proto::LookAtLobby>())
            menu.push_back({"Rated games and challenges", hidden ? "Private" : "Listed", {}, [&hidden](int /*either*/) {
                                hidden = !hidden;
                            }});
        if (shared.session().offers(feature::correspondence)) menu.push_back(days_row(options.days, limits));
        return menu;
    }

    static MenuItem days_row(std::optional<int>& days, const PaceLimits& limits) {
        return {
            "Correspondence", days ? count_text(*days, "day") + " a move" : "No", {}, [&days, &limits](int direction) {
                constexpr int choices = proto::most_days_a_move + 1;
                do {
                    const int next = (days.value_or(0) + direction + choices) % choices;
                    days = next > 0 ? std::optional(next) : std::nullopt;
                } while (days && limits.objection_to(std::nullopt, days));
            }};
    }
};

class MoreMenu final : public TitleMenu {
public:
    using TitleMenu::TitleMenu;

private:
    std::string title() const override { return "More"; }

    Menu items() const override {
        Context& shared = context();
        const Session& session = shared.session();
        const bool may_help = !shared.obstacle_to_help();
        const auto review = [&shared](const std::string& file) {
            shared.run("review " + file);
            return true;
        };
        Menu menu;
        if (has_company(session)) menu = places_on_server();
        if (session.is_offline()) menu = {{"History", "your finished games", running("history")}};
        if (!menu.empty() && may_help) menu.push_back({"Explorer", "your games, move by move", running("explore")});
        const MenuItem paste{"Paste a FEN or a PGN", "to study it", running("paste")};
        if (!shared.features().has_own_machine) {
            add_group(menu, {paste});
            return menu;
        }
        add_group(menu,
                  {{"Review a PGN file", "", [&shared, review] { ask_for_line(shared, "File: ", review); }}, paste});
        if (!session.is_offline() && may_help) menu.push_back({"Offline games", "", running("offline")});
        if (session.kind() != ServerKind::online) menu.push_back({"Go online", "", running("online")});
        return menu;
    }

    Menu places_on_server() const {
        Context& shared = context();
        const Session& session = shared.session();
        const auto watch = [&shared](const std::string& code) { return watch_game(shared, code); };
        const char* ways_in = session.registration() == proto::Registration::closed ? "log in" : "register or log in";
        const char* own = session.takes<proto::ChangePassword>() ? "ratings, password, log out" : "ratings, log out";
        Menu menu{{"Profile", session.me().account ? own : ways_in, running("profile")},
                  {"History", "your finished games", running("history")}};
        if (session.takes<proto::GetLeaders>()) menu.push_back({"Leaderboard", "", running("leaders")});
        if (session.takes<proto::WatchPlayer>())
            menu.push_back({"Watch a game", session.offers(feature::watch_player) ? "by code or by name" : "by code",
                            [&shared, watch] { ask_for_line(shared, "Game to watch: ", watch); }});
        return menu;
    }
};

}  // namespace

Frame TitleMenu::draw(Canvas& canvas, const Appearance& look) const {
    // The least height keeps the title in one place from menu to menu.
    const Menu menu = items();
    const int menu_rows = std::max(height_of(menu), 9);
    std::vector<std::string> lines = wrap(notice(), std::min(canvas.size().width, 60));
    if (const auto room = static_cast<std::size_t>(std::clamp(canvas.size().height - menu_rows - 6, 1, 9));
        lines.size() > room) {
        lines.resize(room);
        lines.back() = fitted(lines.back(), std::min(canvas.size().width, 60) - 8) + " (:news)";
    }
    const int taken = lines.empty() ? 0 : static_cast<int>(lines.size()) + 1;
    const auto [body, footer] = draw_title_page(canvas, title(), remark(), taken + menu_rows, look);
    for (int y = 0; const std::string& line : lines) canvas.write(body.row(y++), {{line, strong}}, Align::center);
    draw_menu(canvas, {body.x, body.y + taken, body.width, body.height - taken}, menu, row(), look);
    return {footer, canvas.bounds()};
}

std::unique_ptr<Screen> friend_menu(Context& context) {
    return std::make_unique<FriendMenu>(context);
}

std::unique_ptr<Screen> options_menu(Context& context) {
    return std::make_unique<OptionsMenu>(context);
}

std::unique_ptr<Screen> more_menu(Context& context) {
    return std::make_unique<MoreMenu>(context);
}

bool has_company(const Session& session) {
    return session.kind() == ServerKind::online && session.link() != Link::absent && session.link() != Link::logged_out;
}

void cycle_pace(Context& context, const PaceLimits& limits, int direction) {
    GameOptions& options = context.options();
    if (!std::exchange(options.days, std::nullopt)) options.pace = limits.next(options.pace, direction);
}

}  // namespace chess::client
