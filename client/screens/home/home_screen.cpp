#include "client/screens/home/home_screen.hpp"

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/screens/home/slow_games.hpp"
#include "client/screens/home/submenus.hpp"
#include "client/screens/home/ways_to_play.hpp"

namespace chess::client {

namespace {

/// The bottom of the stack: a few ways to play, the games that wait for the player, and the way to all the rest.
class HomeScreen final : public TitleMenu {
public:
    using TitleMenu::TitleMenu;

private:
    std::string title() const override { return "Terminal Chess"; }
    std::string remark() const override { return context().session().greeting(); }
    KeyHints hints() const override { return {{'?', "keys"}, {"Arrows", "choose"}, {Key::enter, "go"}, {'q', "quit"}}; }
    std::string notice() const override { return context().notices().message_of_the_day(); }
    Lifetime lifetime() const override { return Lifetime::until_left; }

    std::vector<std::string> describe() const override {
        const Session& session = context().session();
        if (session.is_offline()) return {"Type computer, local, games, history or help."};
        if (session.link() == Link::connecting || session.link() == Link::logged_out) return {};
        return {fmt::format("Type play, {}{}{}{}games or help.",
                            session.takes<proto::Create>() ? "create, join CODE, " : "challenge NAME, computer, ",
                            session.takes<proto::LookAtLobby>() ? "lobby, " : "",
                            session.offers(feature::tournaments) ? "tournaments, " : "",
                            session.offers(feature::club) ? "club, " : ""),
                notice().empty() ? "" : "Message of the day: " + notice(),
                context().games().next_slow_game() && !session.is_catching_up()
                    ? fmt::format("Correspondence: {}. Type next.", slow_games_text(context().games().mine()))
                    : ""};
    }

    void on_shown(bool /*shown*/) override {
        // The rows of games may be others afterwards.
        if (context().screens().open_game() != nullptr) set_row(0);
    }

    void on_link(LinkChange change) override {
        if (change == LinkChange::welcomed && std::exchange(was_logged_out_, false)) set_row(0);
        if (change == LinkChange::login_required) was_logged_out_ = true;
    }

    Menu items() const override {
        Menu menu;
        if (const Session& session = context().session(); session.link() == Link::logged_out) {
            if (session.registration() != proto::Registration::closed)
                menu.push_back({"Register", "", running("register")});
            menu.push_back({"Log in", "", running("login")});
            menu.push_back({"I have an invitation", "", running("invitation")});
        }
        add_group(menu, ways_to_play());
        add_group(menu, waiting_games());
        add_group(menu, other_places());
        return menu;
    }

    Menu ways_to_play() const {
        Context& shared = context();
        Level& level = shared.settings().level;
        const MenuItem computer{"Play the computer", fmt::format("Level {}", level.number()), running("computer"),
                                [&level](int direction) { level = Level(level.number() + direction); }};
        const bool has_own_machine = shared.features().has_own_machine;
        if (!has_company(shared.session()) && !has_own_machine) return {};
        if (!has_company(shared.session()))
            return {computer,
                    {"Two at one keyboard", "", running("local")},
                    {"Game options", shared.describe(shared.wish()), opening(options_menu)}};
        Menu menu{{"Play now", shared.describe(shared.wish_for_seek()), running("play"),
                   [&shared](int direction) { cycle_pace(shared, shared.session().abilities().seeks, direction); }},
                  {"Play a friend", shared.session().takes<proto::Create>() ? "by code or by name" : "by name",
                   opening(friend_menu)},
                  computer,
                  {"Game options", "time, variant, colour, rated", opening(options_menu)}};
        if (!has_own_machine && !shared.session().has_feature("computer")) menu.erase(menu.begin() + 2);
        return menu;
    }

    Menu waiting_games() const {
        Menu menu;
        for (const Inbox::Item& item : context().inbox().items()) {
            if (item.kind != Inbox::Item::Kind::challenge) continue;
            menu.push_back({.label = "From " + tagged_name(item.from),
                            .detail = context().describe(item.game_kind),
                            .choose = running("join " + item.game.str()),
                            .game = item.game,
                            .needs_detail = item.game_kind.variant != Variant::standard});
        }
        const MyGames& mine = context().games().mine();
        for (const MyGames::Entry& game : mine.sorted()) {
            if (!game.days) menu.push_back(row_for(context(), game));
        }
        if (!mine.by_correspondence().empty())
            menu.push_back({"Correspondence", slow_games_text(mine), running("correspondence")});
        return menu;
    }

    Menu other_places() const {
        const Session& session = context().session();
        Menu menu{{"More", session.is_offline() ? "history, PGN files, go online" : "PGN files, offline games",
                   opening(more_menu)},
                  {"Settings", "", running("settings")},
                  {"Quit", "", running("quit")}};
        if (!has_company(session) && !context().features().has_own_machine) menu.erase(menu.begin());
        if (has_company(session))
            menu.front().detail = fmt::format("{}, history{}", session.me().account ? "profile" : "log in",
                                              session.takes<proto::GetLeaders>() ? ", leaderboard" : "");
        if (has_puzzles()) menu.insert(menu.begin(), {"Puzzles", "", running("puzzles")});
        if (!has_company(session)) return menu;
        if (session.takes<proto::LookAtLobby>())
            menu.insert(menu.begin(), {"Lobby", "seeks, games and players", running("lobby")});
        if (session.offers(feature::club)) menu.insert(menu.begin(), {"Club", "members and chat", running("club")});
        if (session.offers(feature::tournaments))
            menu.insert(menu.begin(), {"Tournaments", "", running("tournaments")});
        return menu;
    }

    /// With no server, they are this machine's own.
    bool has_puzzles() const {
        const Session& session = context().session();
        return session.has_feature("puzzles") ||
               (session.link() == Link::absent && context().features().has_own_machine);
    }

    std::function<void()> opening(std::unique_ptr<Screen> (*make)(Context&)) const {
        return [this, make] { context().screens().push(make(context())); };
    }

    bool was_logged_out_ = false;
};

}  // namespace

void add_home(Features& features) {
    features.home = [](Context& context) { return std::make_unique<HomeScreen>(context); };
    add_ways_to_play(features.commands);
    add_slow_games(features.commands);
}

}  // namespace chess::client
