#include "common/variants/house/betza_piece.hpp"

#include <algorithm>
#include <cmath>

#include "common/variants/house/betza_words.hpp"

namespace chess {
namespace {

/// In pawns, from how many squares it reaches on a board that is 30% full. It gives a knight 3 and a rook 5.
int worth_of(const Betza& parts) {
    constexpr double chance_of_empty = 0.7;
    constexpr double pawns_a_square = 0.58;
    double squares = 0;
    for (const BetzaPart& part : parts) {
        double chance = (part.only_moves || part.only_captures ? 0.5 : 1) * (part.can_be_blocked ? chance_of_empty : 1);
        if (part.hop != BetzaPart::Hop::none) chance *= 1 - chance_of_empty;
        for (int leaps = 1; leaps <= part.range; ++leaps, chance *= chance_of_empty) {
            const int files = std::max(board::side_length - leaps * part.leap.files, 0);
            const int ranks = std::max(board::side_length - leaps * part.leap.ranks, 0);
            squares +=
                chance * static_cast<double>(part.steps(Color::white).size()) * files * ranks / board::square_count;
        }
    }
    return std::max(static_cast<int>(std::lround(squares * pawns_a_square)), 1);
}

}  // namespace

SquareSet BetzaPiece::Line::reach(Square from, SquareSet occupied) const {
    // Halving a leap gives the square that it passes: for a knight's, the first along its long side.
    const auto passed = part.can_be_blocked ? from.shifted({step.files / 2, step.ranks / 2}) : std::nullopt;
    if (passed && occupied.contains(*passed)) return {};

    SquareSet reached;
    bool needs_hurdle = part.hop != BetzaPart::Hop::none;
    auto to = from.shifted(step);
    for (int leaps = 1; to && leaps <= part.range; ++leaps, to = to->shifted(step)) {
        if (needs_hurdle) {
            needs_hurdle = !occupied.contains(*to);
            continue;
        }
        reached |= *to;
        if (occupied.contains(*to) || part.hop == BetzaPart::Hop::just_behind) break;
    }
    return reached;
}

SquareSet BetzaPiece::Line::widest_reach(Square from) const {
    const SquareSet unhindered = Line{.part = {.range = part.range}, .step = step}.reach(from, {});
    const auto first = from.shifted(step);
    return first && part.hop != BetzaPart::Hop::none ? unhindered - *first : unhindered;
}

BetzaPiece::BetzaPiece(Color color, Design design)
    : Piece(color, {.value = worth_of(design.parts)}), design_(std::move(design)) {
    for (const BetzaPart& part : design_.parts) {
        for (const Step step : part.steps(color)) lines_.push_back({.part = part, .step = step});
    }
    limit_reach([this](Square from) {
        SquareSet reach;
        for (const Line& line : lines_) {
            if (!line.part.only_moves) reach |= line.widest_reach(from);
        }
        return reach;
    });
}

std::string BetzaPiece::description() const {
    return in_words(design_.parts);
}

SquareSet BetzaPiece::attacks(Square from, SquareSet occupied) const {
    SquareSet reached;
    for (const Line& line : lines_) {
        if (!line.part.only_moves) reached |= line.reach(from, occupied);
    }
    return reached;
}

void BetzaPiece::add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const {
    for (const Square from : origins) {
        SquareSet targets;
        for (const Line& line : lines_) {
            SquareSet reached = line.reach(from, around.occupied());
            if (line.part.only_moves) reached -= around.enemy;
            if (line.part.only_captures) reached &= around.enemy;
            targets |= reached;
        }
        moves.add(from, targets - around.own);
    }
}

Obstacle BetzaPiece::obstacle(Square from, Square to, const Surroundings& around) const {
    Obstacle found = Obstacle::not_its_move;
    for (const Line& line : lines_) {
        if (line.reach(from, around.occupied()).contains(to))
            return line.part.only_captures ? Obstacle::nothing_to_capture : Obstacle::cannot_capture;
        if (line.widest_reach(from).contains(to))
            found = line.part.hop == BetzaPart::Hop::none ? Obstacle::path_blocked : Obstacle::needs_hurdle;
    }
    return found;
}

}  // namespace chess
