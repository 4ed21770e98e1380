#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/domain/tournaments/trf/trf.hpp"

namespace chess::server::trf {

/// A line that starts with 001.
struct PlayerLine {
    StartNumber number = 0;
    CrosstableRow row;
    std::optional<int> half_points;
};

/// The text is UTF-8. Blank rounds are absences.
Result<PlayerLine, TrfError> read_player_line(std::string_view line);

std::string write_player_line(const CrosstableRow& row, const Ranked& standing);

}  // namespace chess::server::trf
