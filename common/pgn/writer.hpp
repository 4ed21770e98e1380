#pragma once

#include "common/base/time.hpp"
#include "common/pgn/record.hpp"

namespace chess::pgn {

/// In the standard's export format, with a blank line after it. Variant, SetUp and FEN come from the moves' start.
std::string write(const Record& record);

/// What is left on the mover's clock, for a comment.
std::string clock_command(Millis left);

/// The value of the TimeControl tag.
std::string time_control(Millis initial, Millis increment);

}  // namespace chess::pgn
