#include "client/screens/home/slow_games.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/core/stack/menu_screen.hpp"

namespace chess::client {
namespace {

/// It waits behind the game that is opened from it, so that the player can work through it.
class SlowGamesScreen final : public MenuScreen {
public:
    explicit SlowGamesScreen(Context& context) : MenuScreen(context) {}

private:
    std::string title() const override { return "Correspondence games"; }
    Lifetime lifetime() const override { return Lifetime::behind_games; }
    void on_shown(bool /*shown*/) override { set_row(0); }

    std::string remark() const override {
        const MyGames& mine = context().games().mine();
        if (mine.by_correspondence().empty()) return "None yet. Set days a move in the game options, and play.";
        return text::capitalized(slow_games_text(mine));
    }

    std::optional<Instant> next_tick() const override { return context().now() + std::chrono::minutes(1); }

    Menu items() const override {
        Menu menu;
        for (bool was_my_turn = false; const MyGames::Entry& game : context().games().mine().by_correspondence()) {
            menu.push_back(row_for(context(), game));
            menu.back().starts_group = std::exchange(was_my_turn, game.my_turn) && !game.my_turn;
        }
        add_group(menu, {{"Back", "", running("leave")}});
        return menu;
    }
};

void open_next_slow_game(Context& context) {
    const auto game = context.games().next_slow_game();
    if (!game) return context.say("No other correspondence game awaits your move.");
    if (context.is_playing()) return context.warn("Leave this game first.");
    context.games().join(*game);
}

}  // namespace

MenuItem row_for(Context& context, const MyGames::Entry& game) {
    const std::string left = game.due ? fmt::format(", {} left", span_text(elapsed(context.now(), *game.due))) : "";
    return {.label = game.title(),
            .detail = fmt::format("{}{}  {}", game.turn(), left, game.code.str()),
            .choose = [&context, code = game.code] { context.games().join(code); },
            .game = game.code};
}

std::string slow_games_text(const MyGames& mine) {
    const auto games = mine.by_correspondence();
    const auto due = std::ranges::count(games, true, &MyGames::Entry::my_turn);
    if (due == 0) return count_text(std::ssize(games), "game") + ", none to move in";
    return fmt::format("your move in {} of {}", due, games.size());
}

void add_slow_games(CommandTable& commands) {
    commands.add_where("on a server that has correspondence games",
                       {{"correspondence",
                         {},
                         "List yours, those to move in first",
                         [](Context& context) { context.go_to<SlowGamesScreen>(); }},
                        {"next", {key('>')}, "Open the next that awaits your move", open_next_slow_game}},
                       [](const Context& context) { return context.session().offers(feature::correspondence); });
}

}  // namespace chess::client
