#pragma once

#include <cstdint>

namespace chess {

/// What a piece can do towards mate.
enum class Force : std::uint8_t {
    none,
    needs_company,  ///< One alone mates only a king that is hemmed in by its own side.
    one_color,      ///< Never leaves its colour of square.
    full,
};

/// What the rules need to know about a kind of piece, in place of asking which kind it is. The defaults suit an
/// ordinary new piece, and never call a game drawn that could still be won.
struct Traits {
    int value = 3;                  ///< In pawns.
    bool royal = false;             ///< Must not be left under attack.
    bool infantry = false;          ///< Has no letter in SAN, keeps off the end ranks, and restarts the fifty moves.
    bool castling_partner = false;  ///< The king castles with it.
    Force force = Force::full;
    bool hems_in_for_lone_piece = true;  ///< Can block its own king so that a `needs_company` piece mates.
    bool hems_in_for_one_color = true;   ///< The same for `one_color` pieces.
};

}  // namespace chess
