#pragma once

#include <string>
#include <vector>

#include "client/model/games/interactive_board.hpp"

namespace chess::client {

// What a variant adds to a position, and its rules, in words.

/// Of those that win the game.
int checks_given(const Position& position, Color color);

/// Such as "White's pocket: knight, 2 pawns."
std::string pocket_text(const Position& position, Color color);

/// A line for each of the pockets, the checks and the goal, as far as the variant has them.
std::vector<std::string> extras_report(const Position& position);

/// What is under the cursor, such as "e4: white pawn" or "pocket: 2 knights".
std::string cursor_text(const InteractiveBoard& board, const Position& shown);

/// Never empty, even for standard chess.
std::string rules_text(const Variant& variant);

/// White's of each kind that needs explaining.
std::vector<const Piece*> unusual_pieces(const Variant& variant);

/// Such as "Plusser (U)".
std::string name_and_letter(const Piece& piece);

/// The rules, and each unusual piece with its diagram, in several lines.
std::string rules_report(const Variant& variant);

}  // namespace chess::client
