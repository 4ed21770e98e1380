#pragma once

#include "common/chess/position.hpp"

namespace chess {

/// How many of each orthodox piece a side has besides its king, for rules that name them.
struct Census {
    Census(const Position& position, Color color)
        : pawns(count(position, color, 'P')),
          knights(count(position, color, 'N')),
          light_bishops(count(position, color, 'B', SquareSet::light())),
          dark_bishops(count(position, color, 'B', ~SquareSet::light())),
          rooks(count(position, color, 'R')),
          queens(count(position, color, 'Q')),
          all((position.squares_of(color) - position.royals(color)).size()) {}

    int bishops() const { return light_bishops + dark_bishops; }

    int pawns;
    int knights;
    int light_bishops;
    int dark_bishops;
    int rooks;
    int queens;
    int all;

private:
    static int count(const Position& position, Color color, char letter, SquareSet where = SquareSet::all()) {
        return (position.squares_of(Kind(letter)) & position.squares_of(color) & where).size();
    }
};

}  // namespace chess
