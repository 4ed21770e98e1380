#pragma once

#include "common/notation/piece_letters.hpp"
#include "common/pgn/record.hpp"

// What the words and comments of a PGN file mean.

namespace chess::pgn {

/// In ASCII.
constexpr bool is_alphanumeric(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

bool is_dash(std::string_view word);

/// A win, a draw or "*" in its usual spelling, or nothing if the word is none.
std::optional<std::string_view> read_result(std::string_view word);

/// Two noughts with any dash between them, which is also how castling may be written.
bool is_nought_nought(std::string_view word);

/// "0-0" or "-:-", however it is spelt: neither side came.
bool is_double_forfeit(std::string_view result);

/// One of those, or "+:-" or "-:+".
bool is_forfeit(std::string_view result);

/// The value of a Result tag in its usual spelling. One that is no win or draw, such as "0-0", stays as it is.
std::string usual_result(const std::string& value);

/// Where the second of two things that lack a space between them starts, as in "d52.Nf3" or "Qh4#0-1". Otherwise 0.
std::size_t seam_in(std::string_view word);

/// A word such as "12...Nf3!?±" in its parts, any of which may be missing.
struct MoveWord {
    std::string_view number;
    std::string_view move;
    std::vector<Nag> nags;
};

MoveWord split_move_word(std::string_view word);

struct BadStep {
    std::string sentence;
    bool has_foreign_letter = false;  ///< It is a legal move in the piece letters of some language.
};

/// Unless the letters are named, "Cc3" is refused where it could be a French knight's move as well as a pawn's.
Result<Step, BadStep> read_step(const Position& position, std::string_view move, const PieceLetters& letters);

/// With plain spaces for other spaces and byte order marks, three dots for an ellipsis, and Latin letters for
/// the Cyrillic ones that look like "a", "c", "e" and "x".
std::string plain_text(std::string_view raw);

/// On one line, and printable.
std::string plain_line(std::string_view raw);

/// Adds to a comment, after a space. Each paragraph becomes a `plain_line`, and a blank line stays between two.
void append_comment(std::string& comment, std::string_view raw);

}  // namespace chess::pgn
