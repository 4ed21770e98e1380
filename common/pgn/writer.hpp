#pragma once

#include "common/base/time.hpp"
#include "common/notation/piece_letters.hpp"
#include "common/pgn/record.hpp"

namespace chess::pgn {

/// In the standard's export format, with a blank line after it. Variant, SetUp and FEN come from the moves' start,
/// unless the tags set up no position that can be played. Reading it gives the same record.
std::string write(const Record& record, const PieceLetters& letters = {});

/// What is left on the mover's clock, for a comment.
std::string clock_command(Millis left);

/// The value of the TimeControl tag, to the nearest second.
std::string time_control(Millis initial, Millis increment);

}  // namespace chess::pgn
