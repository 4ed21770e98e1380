#include "server/domain/puzzles/kept_puzzle.hpp"

namespace chess::server {

KeptPuzzle KeptPuzzle::after_failure(WallTime now) const {
    KeptPuzzle next = *this;
    next.clean_solves = 0;
    next.due = now + intervals.front();
    return next;
}

std::optional<KeptPuzzle> KeptPuzzle::after_clean_solve(WallTime now) const {
    KeptPuzzle next = *this;
    const auto step = static_cast<std::size_t>(++next.clean_solves);
    if (step >= intervals.size()) return std::nullopt;
    next.due = now + intervals.at(step);
    return next;
}

}  // namespace chess::server
