#include "server/domain/tournaments/tie_breaks/tie_breaks.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <numeric>

#include <fmt/core.h>

#include "server/domain/tournaments/tie_breaks/tie_breaks_scores.hpp"

namespace chess::server {
namespace tie_breaking {
namespace {

using Tie = std::vector<StartNumber>;  ///< Players whom nothing has parted yet, by starting number.
using Ties = std::vector<Tie>;         ///< The best first.
using Measure = std::function<int(StartNumber)>;

Ties parted_by(const Tie& tie, const Measure& measure) {
    std::map<int, Tie, std::greater<>> by_value;
    for (const StartNumber player : tie) by_value[measure(player)].push_back(player);
    Ties parts;
    for (auto& [value, part] : by_value) parts.push_back(std::move(part));
    return parts;
}

/// The standings of some tied players by their games with each other (6).
class DirectEncounter {
public:
    DirectEncounter(const TieBreakScores& scores, const Tie& tie) : scores_(scores), tie_(tie) {
        for (const StartNumber player : tie) tallies_[player] = tally_of(player);
    }

    int score_of(StartNumber player) const { return tallies_.at(player).score; }

    /// Applies itself again to those whom it leaves tied.
    Ties parts() const {
        const Ties once = parted_once();
        if (once.size() == 1) return {tie_};
        Ties all;
        for (const Tie& part : once) std::ranges::move(DirectEncounter(scores_, part).parts(), std::back_inserter(all));
        return all;
    }

private:
    struct Tally {
        int score = 0;
        int best_possible = 0;  ///< With a win against each of those not met.
    };

    Tally tally_of(StartNumber player) const {
        struct Games {
            int count = 0;
            int quarter_points = 0;
        };
        std::map<StartNumber, Games> met;
        for (const RoundEntry& entry : scores_.rounds_of(player)) {
            const auto opponent = scores_.opponent_met(entry);
            if (!opponent || !std::ranges::binary_search(tie_, *opponent)) continue;
            Games& games = met[*opponent];
            ++games.count;
            games.quarter_points += 2 * half_points_of(entry.result);
        }
        int score = 0;
        for (const auto& [opponent, games] : met) score += games.quarter_points / games.count;  // The average (6.1.2).
        return {score, score + 4 * static_cast<int>(tie_.size() - 1 - met.size())};
    }

    Ties parted_once() const {
        const auto score = [this](StartNumber player) { return score_of(player); };
        const auto has_met_all = [this](StartNumber player) {
            return score_of(player) == tallies_.at(player).best_possible;
        };
        if (std::ranges::all_of(tie_, has_met_all)) return parted_by(tie_, score);

        // Games are missing, so a place goes only to one whom no results of theirs could catch (6.3).
        Ties places;
        Tie rest = tie_;
        while (rest.size() > 1) {
            const StartNumber leader = std::ranges::max(rest, {}, score);
            const auto could_catch = [&](StartNumber other) {
                return other != leader && tallies_.at(other).best_possible >= score_of(leader);
            };
            if (std::ranges::any_of(rest, could_catch)) break;
            places.push_back({leader});
            std::erase(rest, leader);
        }
        places.push_back(rest);
        return places;
    }

    const TieBreakScores& scores_;
    const Tie& tie_;
    std::map<StartNumber, Tally> tallies_;
};

/// Parts the field by score, and then by one tie-break after another.
class Standings {
public:
    Standings(const Crosstable& table, PairingSystem system) : scores_(table, system) {
        Tie field(table.rows.size());
        std::iota(field.begin(), field.end(), 1);
        ties_ = parted_by(field, [this](StartNumber player) { return scores_.points(player); });
    }

    void apply(TieBreak tie_break) {
        Ties parted;
        for (const Tie& tie : ties_) std::ranges::move(part(tie, tie_break), std::back_inserter(parted));
        ties_ = std::move(parted);
    }

    std::vector<Ranked> ranking() const {
        std::vector<Ranked> all;
        for (const Tie& tie : ties_) {
            const int rank = static_cast<int>(all.size()) + 1;
            for (const StartNumber player : tie)
                all.push_back({player, rank, scores_.points(player) / 2, values_.at(player)});
        }
        return all;
    }

private:
    Ties part(const Tie& tie, TieBreak tie_break) {
        switch (tie_break) {
            case TieBreak::buchholz_cut_1: return part_by_score(tie, &TieBreakScores::buchholz_cut_1);
            case TieBreak::buchholz: return part_by_score(tie, &TieBreakScores::buchholz);
            case TieBreak::sonneborn_berger: return part_by_score(tie, &TieBreakScores::sonneborn_berger);
            case TieBreak::wins: return part_by_score(tie, &TieBreakScores::wins);
            case TieBreak::direct_encounter: break;
        }
        const DirectEncounter encounter(scores_, tie);
        Ties parts = encounter.parts();
        for (const StartNumber player : tie)
            values_[player].push_back(parts.size() > 1 ? encounter.score_of(player) : 0);
        return parts;
    }

    Ties part_by_score(const Tie& tie, int (TieBreakScores::*score)(StartNumber) const) {
        for (const StartNumber player : tie) values_[player].push_back((scores_.*score)(player));
        return parted_by(tie, [this](StartNumber player) { return values_.at(player).back(); });
    }

    TieBreakScores scores_;
    Ties ties_;
    std::map<StartNumber, std::vector<int>> values_;
};

}  // namespace
}  // namespace tie_breaking

std::string_view name_of(TieBreak tie_break) {
    return std::array{"BH-C1", "BH", "SB", "DE", "WIN"}.at(static_cast<std::size_t>(tie_break));
}

std::vector<TieBreak> tie_breaks_of(PairingSystem system) {
    using enum TieBreak;
    if (system == PairingSystem::round_robin) return {direct_encounter, sonneborn_berger, wins};
    return {buchholz_cut_1, buchholz, sonneborn_berger, direct_encounter, wins};
}

std::vector<Ranked> ranking_of(const Crosstable& table, PairingSystem system) {
    tie_breaking::Standings standings(table, system);
    for (const TieBreak tie_break : tie_breaks_of(system)) standings.apply(tie_break);
    return standings.ranking();
}

std::string points_text(int quarter_points) {
    return fmt::format("{}", quarter_points / 4.0);
}

}  // namespace chess::server
