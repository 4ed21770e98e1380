#include "common/variants/horde_material.hpp"

#include <algorithm>

namespace chess {
namespace {

/// The defenders, as a horde with bishops on one colour sees them.
struct Wall : Census {
    Wall(const Census& defenders, bool against_light)
        : Census(defenders),
          facing_bishops(against_light ? light_bishops : dark_bishops),
          harmless_bishops(bishops() - facing_bishops) {}

    int facing_bishops;    ///< They could always take the checking bishop, or step between.
    int harmless_bishops;  ///< They never meet it.
};

bool queen_mates(const Wall& wall) {
    return wall.pawns + wall.rooks > 0 || wall.light_bishops > 1 || wall.dark_bishops > 1;
}

bool rook_mates(const Wall& wall) {
    return wall.pawns + std::min(wall.rooks, 1) + std::min(wall.knights, 1) > 1;
}

/// A smothered mate takes three neighbours, two of them of kinds that cannot take the knight.
bool knight_mates(const Wall& wall) {
    const int fitting = wall.pawns + wall.knights + std::min(wall.rooks, 1) + std::min(wall.bishops(), 1);
    const int most_on_one_color = std::max(wall.light_bishops, wall.dark_bishops);
    return wall.all >= 3 && fitting > 1 && (most_on_one_color < 2 || wall.all - most_on_one_color >= 2);
}

bool one_piece_mates(const Census& horde, const Wall& wall) {
    if (horde.pawns > 0) return queen_mates(wall) || knight_mates(wall);
    if (horde.queens > 0) return queen_mates(wall);
    if (horde.rooks > 0) return rook_mates(wall);
    return horde.knights > 0 ? knight_mates(wall) : wall.pawns + wall.harmless_bishops > 1;
}

bool two_pieces_mate(const Census& horde, const Wall& wall) {
    if (horde.rooks > 0) return horde.bishops() == 0 || wall.all > wall.facing_bishops;
    if (horde.knights == 2) return wall.pawns + wall.bishops() + wall.knights > 0;
    if (horde.knights == 1) return wall.pawns + wall.harmless_bishops > 0 || wall.all - wall.facing_bishops > 1;
    if (horde.light_bishops == 1)
        return wall.pawns + wall.bishops() > 0 || (wall.knights > 0 && wall.rooks + wall.queens > 0);
    return wall.pawns + wall.harmless_bishops + wall.knights > 1;
}

}  // namespace

bool horde_can_mate(const Census& horde, const Census& defenders) {
    // A third bishop on one colour covers nothing more.
    const int useful = horde.all - std::max(horde.light_bishops - 2, 0) - std::max(horde.dark_bishops - 2, 0);
    const Wall wall(defenders, horde.light_bishops > 0);
    if (useful <= 1) return useful == 1 && one_piece_mates(horde, wall);
    if (useful >= 4 || horde.pawns + horde.queens > 0) return true;
    if (useful == 2) return two_pieces_mate(horde, wall);
    // A knight and two bishops of one colour mate only a side that has another move to lose.
    return wall.all > 0 || horde.knights != 1 || std::max(horde.light_bishops, horde.dark_bishops) < 2;
}

}  // namespace chess
