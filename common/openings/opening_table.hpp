#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/openings/opening.hpp"

namespace chess {

/// Openings as Lichess publishes them: a line for each, with tabs between the columns eco, name and pgn.
struct OpeningTable {
    /// What the line lacks is empty.
    struct Row {
        std::int64_t line = 0;
        Opening opening;
        std::string moves;
    };

    /// Nothing unless a line names those three columns, in any order and among any others. The rows follow that line.
    static std::optional<OpeningTable> parse(std::string_view text);

    std::vector<Row> rows;
};

}  // namespace chess
