#include "common/engine/search/strength.hpp"

#include <random>

#include "common/chess/legality.hpp"

namespace chess {
namespace {

using namespace std::chrono_literals;

/// How a level below the highest is held back.
struct Handicap {
    int depth;
    double skill;
    double random_share;  ///< Of its moves.
    int positions;        ///< For the built-in search, which would not reach the greater depths in time.
};

constexpr std::array<Handicap, Level::highest - 1> handicaps{{{1, 0, 0.5, 2000},
                                                              {1, 0, 0.25, 2000},
                                                              {2, 0.1, 0.12, 5000},
                                                              {3, 0.2, 0.05, 10'000},
                                                              {5, 0.3, 0.015, 30'000},
                                                              {8, 0.5, 0, 100'000},
                                                              {12, 0.75, 0, 400'000}}};

const Handicap* handicap_of(Level level) {
    return level.number() < Level::highest ? &handicaps.at(static_cast<std::size_t>(level.number() - 1)) : nullptr;
}

/// What a side can spend on one move, and keep to its clock.
Millis share_of_clock(Color side, const std::optional<Search::Clocks>& clocks) {
    if (!clocks) return 1h;
    const Millis left = clocks->left[side];
    return std::max<Millis>(std::min(left / 40 + clocks->increment / 2, left / 4), 1ms);
}

}  // namespace

Search search_at(Level level, const Game& game, const std::optional<Search::Clocks>& clocks) {
    Search search{.game = game, .time = 3s};
    const Color turn = game.position().turn();
    if (const Handicap* handicap = handicap_of(level)) {
        search.depth = handicap->depth;
        search.skill = handicap->skill;
        search.positions = handicap->positions;
        search.time = std::min<Millis>(share_of_clock(turn, clocks), 1500ms);
    } else if (clocks) {
        search.clocks = clocks;
        // A first move may be due within 30 seconds, whatever the clock says.
        search.time = std::clamp<Millis>(clocks->left[turn] / 4, 1ms, game.ply() < 2 ? 3s : 60s);
    }
    return search;
}

Search search_within(Millis longest, Level level, const Game& game, const std::optional<Search::Clocks>& clocks) {
    Search search = search_at(level, game, clocks);
    search.clocks.reset();
    search.time = std::min({search.time, share_of_clock(game.position().turn(), clocks), longest});
    return search;
}

Millis time_to_spend(const Search& search) {
    return std::min(search.time, share_of_clock(search.game.position().turn(), search.clocks));
}

std::optional<Move> random_move_at(Level level, const Position& position, std::mt19937& random) {
    const Handicap* handicap = handicap_of(level);
    if (handicap == nullptr || !std::bernoulli_distribution(handicap->random_share)(random)) return std::nullopt;
    const MoveList moves = legal_moves(position);
    return moves[std::uniform_int_distribution<std::size_t>(0, moves.size() - 1)(random)];
}

}  // namespace chess
