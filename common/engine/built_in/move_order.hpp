#pragma once

#include <cstdint>
#include <vector>

#include "common/chess/position.hpp"
#include "common/engine/built_in/piece_values.hpp"

namespace chess {

/// A legal move, and how soon it should be tried.
struct Candidate {
    Move move;
    int promise = 0;
    bool is_quiet = true;  ///< It neither captures nor promotes, nor takes a king to its goal.
};

/// Puts the likeliest moves first, which is what lets alpha-beta skip the rest. It learns as one search goes on, in a
/// fixed 300 KB.
class MoveOrder {
public:
    /// The values must outlive it.
    explicit MoveOrder(const PieceValues& values) : values_(values) {}

    // These replace the candidates. Neither may be inlined: a `MoveList` in each frame of a search would be megabytes.

    /// All legal moves: the one that was best here before, the loud ones by their gain, and the quiet ones by how often
    /// they have been best elsewhere. `print` is the position's fingerprint.
    [[gnu::noinline]] void list_all(const Position& position, std::uint64_t print,
                                    std::vector<Candidate>& candidates) const;

    /// Only the loud ones, if `skips_quiet`. Returns how many legal moves there are in all.
    [[gnu::noinline]] std::size_t list_loud(const Position& position, bool skips_quiet,
                                            std::vector<Candidate>& candidates) const;

    /// The move was the best, or good enough, in a search of that depth.
    void note_best(const Position& position, std::uint64_t print, const Candidate& best, int depth);

private:
    static constexpr std::size_t positions_kept = std::size_t{1} << 15U;

    Candidate rate(const Position& position, Move move) const;
    static std::size_t merit_index(const Position& position, Move move);

    const PieceValues& values_;

    /// By fingerprint. Positions share a place, which is harmless: a move is only looked for among the legal ones.
    std::vector<Move> best_moves_ = std::vector(positions_kept, Move({}, {}));
    std::vector<int> merits_ = std::vector<int>(both_colors.size() * Kind::count * board::square_count);
};

}  // namespace chess
