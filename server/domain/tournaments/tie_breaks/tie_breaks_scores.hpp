#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "server/domain/tournaments/tie_breaks/tie_breaks.hpp"

namespace chess::server {

/// The tie-breaks that a player has whoever else is in the tie. All values are in quarter points.
class TieBreakScores {
public:
    /// The table must outlive this.
    TieBreakScores(const Crosstable& table, PairingSystem system);

    int points(StartNumber player) const;
    int buchholz(StartNumber player) const;
    int buchholz_cut_1(StartNumber player) const;
    int sonneborn_berger(StartNumber player) const;
    int wins(StartNumber player) const;

    /// Those that have begun.
    std::span<const RoundEntry> rounds_of(StartNumber player) const;

    /// Nobody for a game in progress. A forfeit is a game only in a round robin (15.2).
    std::optional<StartNumber> opponent_met(const RoundEntry& entry) const;

private:
    int adjusted_points(StartNumber player) const;
    std::optional<int> opposition(StartNumber player, const RoundEntry& entry) const;

    const Crosstable& table_;
    PairingSystem system_;
    std::vector<int> points_;
    std::vector<int> adjusted_points_;
};

}  // namespace chess::server
