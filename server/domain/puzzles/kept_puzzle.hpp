#pragma once

#include <array>
#include <chrono>
#include <optional>

#include "common/puzzles/puzzle.hpp"
#include "proto/puzzles/requests.hpp"
#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// A puzzle that is to come back to one player. It is a copy, so no later import changes it.
struct KeptPuzzle {
    /// A failure starts again at the first of these. Each clean solve moves on to the next, and past the last retires
    /// it.
    static constexpr std::array<Millis, 5> intervals{std::chrono::minutes(10), std::chrono::days(1),
                                                     std::chrono::days(3), std::chrono::days(7), std::chrono::days(21)};

    Puzzle puzzle;
    proto::PuzzleOrigin origin = proto::PuzzleOrigin::imported;
    std::optional<GameCode> game;  ///< The player's own, in which they missed it.
    int clean_solves = 0;          ///< Since it was last failed.
    WallTime due;

    KeptPuzzle after_failure(WallTime now) const;
    /// Nothing if that retires it.
    std::optional<KeptPuzzle> after_clean_solve(WallTime now) const;

    friend bool operator==(const KeptPuzzle&, const KeptPuzzle&) = default;
};

}  // namespace chess::server
