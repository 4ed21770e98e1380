#pragma once

#include "common/pgn/record.hpp"

// What the tokens of a PGN file mean.

namespace chess::pgn {

/// Nothing if the text between the brackets is not a name and a value in quotes.
std::optional<Tags::Pair> read_tag(std::string_view raw);

/// The position that the tags set up, or why there is none.
Result<Position, std::string> start_of(const Tags& tags);

/// In its usual spelling, or nothing if the word is no result.
std::optional<std::string_view> read_result(std::string_view word);

/// A word such as "12...Nf3!?" in its parts, any of which may be missing.
struct MoveWord {
    std::string_view number;
    std::string_view move;
    std::optional<Nag> nag;
};

MoveWord split_move_word(std::string_view word);

/// The error is a sentence.
Result<Step, std::string> read_step(const Position& position, std::string_view move);

/// With plain spaces for no-break spaces and byte order marks, and three dots for an ellipsis.
std::string plain_text(std::string_view raw);

/// On one line, and printable.
std::string plain_line(std::string_view raw);

}  // namespace chess::pgn
