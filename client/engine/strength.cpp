#include "client/engine/strength.hpp"

#include <random>

#include "common/chess/legality.hpp"

namespace chess::client {
namespace {

using namespace std::chrono_literals;

/// How a level below the highest is held back.
struct Handicap {
    int depth;
    double skill;
    double random_share;  ///< Of its moves.
};

constexpr std::array<Handicap, Level::highest - 1> handicaps{
    {{1, 0, 0.5}, {1, 0, 0.25}, {2, 0.1, 0.12}, {3, 0.2, 0.05}, {5, 0.3, 0.015}, {8, 0.5, 0}, {12, 0.75, 0}}};

const Handicap* handicap_of(Level level) {
    return level.number() < Level::highest ? &handicaps.at(static_cast<std::size_t>(level.number() - 1)) : nullptr;
}

}  // namespace

Search search_at(Level level, const Game& game, const std::optional<Search::Clocks>& clocks) {
    Search search{.game = game, .time = 3s};
    const Millis left = clocks ? clocks->left[game.position().turn()] : Millis(1h);
    if (const Handicap* handicap = handicap_of(level)) {
        search.depth = handicap->depth;
        search.skill = handicap->skill;
        search.time =
            std::clamp<Millis>(std::min(left / 40 + (clocks ? clocks->increment / 2 : 0ms), left / 4), 1ms, 1500ms);
    } else if (clocks) {
        search.clocks = clocks;
        // A first move may be due within 30 seconds, whatever the clock says.
        search.time = std::clamp<Millis>(left / 4, 1ms, game.ply() < 2 ? 3s : 60s);
    }
    return search;
}

std::optional<Move> random_move_at(Level level, const Position& position, std::mt19937& random) {
    const Handicap* handicap = handicap_of(level);
    if (handicap == nullptr || !std::bernoulli_distribution(handicap->random_share)(random)) return std::nullopt;
    const MoveList moves = legal_moves(position);
    return moves[std::uniform_int_distribution<std::size_t>(0, moves.size() - 1)(random)];
}

}  // namespace chess::client
