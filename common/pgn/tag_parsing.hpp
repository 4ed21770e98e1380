#pragma once

#include "common/pgn/record.hpp"

// What the tags of a PGN file mean.

namespace chess::pgn {

struct ParsedTag {
    std::string name;
    std::string value;
    bool is_quoted = true;  ///< One without quotes may be a remark in brackets, such as [White resigns].
};

/// Nothing if the text between the brackets is not a name and a value. A name that decides how the game is read or
/// listed gets the standard's spelling: "fen" and "FEN:" are "FEN".
std::optional<ParsedTag> read_tag(std::string_view raw);

/// Whether the tag so far has opened its value with such a mark, and has not closed it.
bool ends_inside_typographic_quotes(std::string_view raw);

/// The position that the tags set up, or why there is none. Castling rights that the pieces cannot have are dropped.
/// Without a Variant tag it is Chess960 only if the rights name files, or the pieces stand as such a game starts.
Result<Position, std::string> start_of(const Tags& tags);

}  // namespace chess::pgn
