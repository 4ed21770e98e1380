#include "tests/bench/load/move_scripts.hpp"

#include <random>
#include <vector>

#include "common/chess/game.hpp"
#include "common/chess/legality.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/uci.hpp"

namespace chess::load {

std::vector<Line> move_scripts(int games, int plies) {
    std::mt19937 luck(static_cast<unsigned>(plies));
    std::vector<Line> lines;
    while (std::ssize(lines) < games) {
        Line line;
        Game game(standard_start());
        while (game.ply() < plies && !game.outcome()) {
            const MoveList moves = legal_moves(game.position());
            const Move move = moves[luck() % moves.size()];
            line.push_back(to_uci(move, Variant::standard));
            game.play_unchecked(move);
        }
        if (!game.outcome()) lines.push_back(std::move(line));
    }
    return lines;
}

}  // namespace chess::load
