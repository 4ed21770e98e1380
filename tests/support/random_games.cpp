#include "tests/support/random_games.hpp"

#include "common/chess/legality.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"
#include "server/domain/match/referee.hpp"

namespace chess::test {
namespace {

Move any_move(const Position& position, std::mt19937& luck) {
    const MoveList moves = legal_moves(position);
    // Left to chance, hardly a game would castle.
    const auto* const castling = std::ranges::find_if(moves, &Move::is_castling);
    return castling != moves.end() ? *castling : moves[luck() % moves.size()];
}

Position any_start(std::mt19937& luck) {
    Game game(luck() % 4 == 0 ? chess960_start(static_cast<int>(luck() % chess960_start_count)) : standard_start());
    for (auto plies = luck() % 4 == 0 ? luck() % 30 : 0; plies > 0 && !game.outcome(); --plies)
        game.play_unchecked(any_move(game.position(), luck));
    if (game.outcome()) game.undo();
    return game.position();
}

}  // namespace

server::Match random_match(std::mt19937& luck, int most_plies) {
    using namespace server;
    const Position start = any_start(luck);
    const ByColor<PlayerInfo> players{{PlayerId("w"), R"(O'Hara, "Wil" \ [jr])"}, {PlayerId("b"), "Böris"}};
    const auto clock =
        luck() % 4 == 0 ? std::optional(TimeControl{std::chrono::minutes(5), std::chrono::seconds(3)}) : std::nullopt;
    Match match =
        Match::replay(GameCode("random"),
                      stamped({Opened{.variant = start.variant(), .start_fen = to_fen(start), .time_control = clock},
                               Seated{Color::white, players.white}, Seated{Color::black, players.black}},
                              {}),
                      {});
    while (match.status() == Status::active) {
        const PlayerId& mover = players[match.turn()].id;
        const Command command =
            match.game().ply() < most_plies
                ? Command(PlayMove{mover, to_uci(any_move(match.game().position(), luck), start.variant())})
                : Resign{mover};
        for (const Change& change : *decide(match, command, {}).decision) match.apply({.change = change}, {});
    }
    return match;
}

}  // namespace chess::test
