#include "server/domain/tournaments/tie_breaks/tie_breaks_scores.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace chess::server {
namespace {

constexpr int quarters_for_draw = 2;
constexpr int quarters_for_win = 4;

int quarters_for(const RoundEntry& entry) {
    return 2 * half_points_of(entry.result);
}

/// A round in which the player was not there to play (16.1.2).
bool is_voluntarily_unplayed(const RoundEntry& entry) {
    using enum RoundResult;
    return entry.result == half_bye || entry.result == absent || entry.result == forfeit_loss;
}

std::size_t tie_break_row(StartNumber player) {
    return static_cast<std::size_t>(player - 1);
}

}  // namespace

TieBreakScores::TieBreakScores(const Crosstable& table, PairingSystem system) : table_(table), system_(system) {
    for (StartNumber player = 1; player <= std::ssize(table.rows); ++player) {
        int sum = 0;
        for (const RoundEntry& entry : rounds_of(player)) sum += quarters_for(entry);
        points_.push_back(sum);
        adjusted_points_.push_back(adjusted_points(player));
    }
}

int TieBreakScores::points(StartNumber player) const {
    return points_.at(tie_break_row(player));
}

int TieBreakScores::buchholz(StartNumber player) const {
    int sum = 0;
    for (const RoundEntry& entry : rounds_of(player)) sum += opposition(player, entry).value_or(0);
    return sum;
}

int TieBreakScores::buchholz_cut_1(StartNumber player) const {
    // The lowest is cut, but a voluntarily unplayed round before any other (16.5).
    std::optional<std::pair<bool, int>> cut;
    for (const RoundEntry& entry : rounds_of(player)) {
        const std::optional<int> value = opposition(player, entry);
        if (!value) continue;
        const std::pair candidate{!is_voluntarily_unplayed(entry), *value};
        if (!cut || candidate < *cut) cut = candidate;
    }
    return cut ? buchholz(player) - cut->second : 0;
}

int TieBreakScores::sonneborn_berger(StartNumber player) const {
    int sum = 0;
    for (const RoundEntry& entry : rounds_of(player))
        sum += opposition(player, entry).value_or(0) * quarters_for(entry) / quarters_for_win;
    return sum;
}

int TieBreakScores::wins(StartNumber player) const {
    // With or without playing (7.1).
    return quarters_for_win * static_cast<int>(std::ranges::count(rounds_of(player), quarters_for_win, quarters_for));
}

std::span<const RoundEntry> TieBreakScores::rounds_of(StartNumber player) const {
    const std::span entries(table_.rows.at(tie_break_row(player)).rounds);
    return entries.first(std::min(entries.size(), static_cast<std::size_t>(table_.rounds_begun)));
}

std::optional<StartNumber> TieBreakScores::opponent_met(const RoundEntry& entry) const {
    using enum RoundResult;
    const bool is_game = entry.result == win || entry.result == draw || entry.result == loss;
    const bool is_forfeit = entry.result == forfeit_win || entry.result == forfeit_loss;
    return is_game || (is_forfeit && system_ == PairingSystem::round_robin) ? entry.opponent : std::nullopt;
}

/// The score as opponents count it: byes after which the player never came back are draws (16.3).
int TieBreakScores::adjusted_points(StartNumber player) const {
    int adjusted = points(player);
    if (system_ == PairingSystem::round_robin) return adjusted;
    for (const RoundEntry& entry : rounds_of(player) | std::views::reverse) {
        if (!is_voluntarily_unplayed(entry)) break;
        if (entry.result != RoundResult::forfeit_loss) adjusted += quarters_for_draw - quarters_for(entry);
    }
    return adjusted;
}

/// The score of a round's opponent. For an unplayed round of a Swiss that is a dummy, who has the player's own score,
/// but no more than the opponent who was due, or else than a draw in each round (16.4).
std::optional<int> TieBreakScores::opposition(StartNumber player, const RoundEntry& entry) const {
    if (const auto opponent = opponent_met(entry)) return adjusted_points_.at(tie_break_row(*opponent));
    if (system_ == PairingSystem::round_robin || entry.result == RoundResult::pending) return std::nullopt;
    const int cap =
        entry.opponent ? adjusted_points_.at(tie_break_row(*entry.opponent)) : quarters_for_draw * table_.rounds_begun;
    return std::min(points(player), cap);
}

}  // namespace chess::server
