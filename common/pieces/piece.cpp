#include "common/pieces/piece.hpp"

#include <algorithm>
#include <ostream>

#include "common/pieces/steps.hpp"

namespace chess {

std::string Piece::full_name() const {
    return std::string(name_of(color_)).append(" ").append(name());
}

char32_t Piece::glyph(Color drawn_as) const {
    return static_cast<char32_t>(drawn_as == Color::white ? letter() : kind().small_letter());
}

void Piece::add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const {
    for (const Square from : origins) moves.add(from, attacks(from, around.occupied()) - around.own);
}

bool Piece::threatens(SquareSet origins, Square target, SquareSet occupied) const {
    return std::ranges::any_of(origins & sources(target),
                               [&](Square from) { return attacks(from, occupied).contains(target); });
}

SquareSet Piece::sensitive_squares(SquareSet /*origins*/, Square /*target*/, SquareSet /*occupied*/) const {
    return SquareSet::all();
}

Obstacle Piece::obstacle(Square from, Square to, const Surroundings& /*around*/) const {
    return attacks(from, from).contains(to) ? Obstacle::path_blocked : Obstacle::not_its_move;
}

void Piece::limit_reach(const std::function<SquareSet(Square)>& reach) {
    for (const Square from : SquareSet::all()) {
        const SquareSet reached = reach(from);
        for (const Square target : ~reached) never_from_[target] |= from;
        for (const Square target : ~with_neighbours(reached)) never_around_[target] |= from;
    }
}

std::ostream& operator<<(std::ostream& out, const Piece& piece) {
    return out << piece.full_name();
}

}  // namespace chess
