#pragma once

#include <string>
#include <vector>

#include "common/pieces/piece.hpp"

namespace chess {

/// How a white piece moves from d4, as eight rows of eight characters from a8 to h1. One that hops is shown among a few
/// other pieces.
struct MoveDiagram {
    static constexpr char nothing = '.';
    static constexpr char the_piece = '@';
    static constexpr char other_piece = '#';
    static constexpr char moves_or_captures = '*';
    static constexpr char only_moves = 'o';
    static constexpr char only_captures = 'x';

    static std::vector<std::string> of(const Piece& white_piece);
};

}  // namespace chess
