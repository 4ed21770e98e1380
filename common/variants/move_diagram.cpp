#include "common/variants/move_diagram.hpp"

namespace chess {
namespace {

using board::literals::operator""_sq;

constexpr Square diagram_centre = "d4"_sq;

/// Where it can go among those hurdles, to move or, with an enemy there, to capture.
struct Destinations {
    Destinations(const Piece& piece, SquareSet hurdles) {
        const SquareSet own = hurdles | diagram_centre;
        MoveList moves;
        piece.add_moves(diagram_centre, {.own = own}, moves);
        for (const Move move : moves) to_move |= move.to();
        to_capture = piece.attacks(diagram_centre, own) - own;
    }

    SquareSet to_move;
    SquareSet to_capture;
};

/// A few of the squares on which a piece would give this one somewhere new to go.
SquareSet hurdles_for(const Piece& piece) {
    const Destinations alone(piece, {});
    SquareSet hurdles;
    for (const Square square : {"d6"_sq, "f4"_sq, "f6"_sq, "b2"_sq, "d2"_sq, "c6"_sq, "f3"_sq}) {
        const Destinations helped(piece, square);
        if (((helped.to_move - alone.to_move) | (helped.to_capture - alone.to_capture)).any()) hurdles |= square;
    }
    return hurdles;
}

}  // namespace

std::vector<std::string> MoveDiagram::of(const Piece& white_piece) {
    const SquareSet hurdles = hurdles_for(white_piece);
    const Destinations reach(white_piece, hurdles);
    std::vector rows(board::side_length, std::string(board::side_length, nothing));
    const auto mark = [&rows](SquareSet squares, char sign) {
        for (const Square square : squares) {
            rows[static_cast<std::size_t>(board::side_length - 1 - square.rank())]
                [static_cast<std::size_t>(square.file())] = sign;
        }
    };
    mark(reach.to_move, only_moves);
    mark(reach.to_capture, only_captures);
    mark(reach.to_move & reach.to_capture, moves_or_captures);
    mark(hurdles, other_piece);
    mark(diagram_centre, the_piece);
    return rows;
}

}  // namespace chess
