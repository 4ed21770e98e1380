#include "client/screens/game/game_actions.hpp"

#include <memory>
#include <utility>

#include <fmt/format.h>

#include "client/model/wording/game_text.hpp"
#include "client/screens/game/game_screen.hpp"

namespace chess::client {

namespace {

using proto::OfferKind;

/// Sends the request, after a yes if it may end the game.
template <class Request>
void send_asking(GameScreen& screen, bool may_end_game, const char* question, const Request& request) {
    const auto send = [&context = screen.context(), request] { context.send(request); };
    if (!may_end_game) return send();
    screen.context().confirm(question, send, Dialog::Scope::game);
}

bool check_is_no_tournament_game(const GameScreen& screen, std::string_view done) {
    return !screen.open_game()->game().tournament() ||
           screen.context().check(fmt::format("In a tournament nothing is {}.", done));
}

void go_berserk(GameScreen& screen) {
    screen.context().send(proto::GoBerserk{screen.open_game()->code()});
}

void offer_draw(GameScreen& screen) {
    const OpenGame& open = *screen.open_game();
    send_asking(screen, open.is_playing(),
                open.offer_to_answer() == OfferKind::draw ? "Accept the draw?" : "Offer a draw?",
                proto::Offer{{open.code(), OfferKind::draw}});
}

void ask_for_takeback(GameScreen& screen) {
    if (check_is_no_tournament_game(screen, "taken back"))
        screen.context().send(proto::Offer{{screen.open_game()->code(), OfferKind::takeback}});
}

void abort_game(GameScreen& screen) {
    if (!check_is_no_tournament_game(screen, "aborted")) return;
    send_asking(screen, screen.open_game()->may_abort(), "Abort this game?", proto::Abort{screen.open_game()->code()});
}

void resign_game(GameScreen& screen) {
    send_asking(screen, screen.open_game()->is_playing(), "Resign this game?",
                proto::Resign{screen.open_game()->code()});
}

auto claiming(bool draw) {
    return [draw](GameScreen& screen) {
        screen.context().send(proto::Claim{.game = screen.open_game()->code(), .draw = draw});
    };
}

/// The game that this screen shows or covers.
const OpenGame* game_at(const Screen& screen) {
    return screen.context().screens().open_game();
}

bool is_own_game(const OpenGame* open, bool finished) {
    return open != nullptr && open->own_color() && open->game().is_finished() == finished;
}

}  // namespace

void add_game(Features& features) {
    features.game = [](Context& context, OpenGame open) {
        return std::make_unique<GameScreen>(context, std::move(open));
    };
    features.commands.add<GameScreen>(
        "in a game that you are playing",
        {
            {"draw", {key('d')}, "Offer a draw", offer_draw},
            {"takeback", {key('t'), key('u')}, "Ask to take back your move", ask_for_takeback},
            {"abort", {key('a')}, "Abort, before both have moved", abort_game},
            {"resign", {key('r')}, "Resign", resign_game},
            {"claim-win", {key('w')}, "Win against an absent opponent", claiming(false)},
            {"claim-draw", {key('=')}, "Draw against an absent opponent", claiming(true)},
            {"hint", {key('H')}, "Ask for a good move, offline", &GameScreen::ask_for_advice},
        },
        [](const GameScreen& screen) { return is_own_game(screen.open_game(), false); });
    features.commands.add<GameScreen>("in an arena, before your first move",
                                      {{"berserk", {key('z')}, "Halve your time, for a point more", go_berserk}},
                                      [](const GameScreen& screen) { return screen.open_game()->may_go_berserk(); });
    features.commands.add<Screen>(
        "after a game of yours",
        {
            {"rematch",
             {key('m')},
             "Offer a rematch",
             [](Screen& screen) {
                 if (game_at(screen)->game().tournament())
                     return screen.context().warn("A tournament has no rematches.");
                 screen.context().send(proto::Offer{{game_at(screen)->code(), OfferKind::rematch}});
             }},
        },
        [](const Screen& screen) { return is_own_game(game_at(screen), true); });
    features.commands.add<Screen>(
        "while a game is open",
        {
            {"clocks",
             {},
             "Say the time left",
             [](Screen& screen) { screen.context().say(clocks_report(*game_at(screen), screen.context().now())); }},
            {"moves",
             {},
             "Say the moves so far",
             [](Screen& screen) { screen.context().say(moves_report(*game_at(screen))); }},
        },
        [](const Screen& screen) { return game_at(screen) != nullptr; });
}

}  // namespace chess::client
