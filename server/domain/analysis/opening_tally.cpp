#include "server/domain/analysis/opening_tally.hpp"

#include <algorithm>
#include <tuple>

namespace chess::server {

void OpeningTally::add(const Match& match) {
    const auto color = match.color_of(player_);
    const auto& outcome = match.game().outcome();
    const Opening* opening = book_.of(match.game());
    if (!color || !outcome || opening == nullptr || match.players().size() < 2) return;

    Family& family = families_[{opening->name.substr(0, opening->name.find_first_of(":,")), *color}];
    ++family.games_by_code[opening->eco];
    if (!outcome->winner) {
        ++family.score.draws;
    } else if (outcome->winner == color) {
        ++family.score.wins;
    } else {
        ++family.score.losses;
    }
}

std::vector<proto::OpeningResult> OpeningTally::results() const {
    std::vector<proto::OpeningResult> rows;
    for (const auto& [key, family] : families_) {
        const auto commonest =
            std::ranges::max_element(family.games_by_code, {}, [](const auto& code) { return code.second; });
        rows.push_back(
            {.opening = {.eco = commonest->first, .name = key.first}, .color = key.second, .score = family.score});
    }
    std::ranges::sort(rows, {}, [](const proto::OpeningResult& row) {
        return std::tuple(-(row.score.wins + row.score.draws + row.score.losses), row.opening, row.color);
    });
    rows.resize(std::min(rows.size(), proto::OpeningResultsReply::most_rows));
    return rows;
}

}  // namespace chess::server
