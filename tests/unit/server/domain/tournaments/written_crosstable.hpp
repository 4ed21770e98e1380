#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "common/base/text.hpp"
#include "server/domain/tournaments/crosstable.hpp"

namespace chess::server {

/// From one string for each player, such as "4w1 2b= H 3w-": the opponent, colour and result of each round, or only
/// a bye's letter. The shortest row tells how many rounds have begun.
inline Crosstable written_crosstable(const std::vector<std::string>& rows, int total_rounds = 9) {
    Crosstable table{.rounds_begun = total_rounds, .total_rounds = total_rounds};
    for (const std::string& written : rows) {
        CrosstableRow row{.name = "Player " + std::to_string(table.rows.size() + 1)};
        for (const std::string_view word : text::split(written)) {
            RoundEntry& entry = row.rounds.emplace_back();
            for (const RoundResult result : values_of(RoundResult{})) {
                if (word.ends_with(name_of(result))) entry.result = result;
            }
            if (word.size() == 1) continue;
            entry.opponent = text::to_integer<int>(word.substr(0, word.size() - 2));
            entry.color = word[word.size() - 2] == 'w' ? Color::white : Color::black;
        }
        table.rounds_begun = std::min(table.rounds_begun, static_cast<int>(row.rounds.size()));
        table.rows.push_back(row);
    }
    return table;
}

/// Such as "1-3 4-2 5", in which 5 has the bye.
inline std::string written_pairs(const std::vector<Pair>& pairs) {
    std::string written;
    for (const auto& [white, black] : pairs)
        written += (written.empty() ? "" : " ") + std::to_string(white) + (black ? "-" + std::to_string(*black) : "");
    return written;
}

}  // namespace chess::server
