#include "common/chess/repetition.hpp"

#include "common/chess/legality.hpp"

namespace chess {

std::uint64_t fingerprint(const Position& position) {
    std::uint64_t hash = position.turn() == Color::white ? 1 : 2;
    const auto mix = [&hash](SquareSet squares) {  // Each round spreads every bit over the whole word.
        hash += squares.bits();
        for (const std::uint64_t odd : {0xBF58'476D'1CE4'E5B9ULL, 0x94D0'49BB'1331'11EBULL}) {
            hash = (hash ^ (hash >> 31U)) * odd;
        }
        hash ^= hash >> 31U;
    };
    mix({});
    mix(position.squares_of(Color::white));
    for (const auto& entry : position.piece_set().of(Color::white)) mix(position.squares_of(entry.kind));
    mix(position.state().castling_rights);
    if (const auto square = en_passant_square(position)) mix(*square);
    const VariantTraits& traits = position.variant().traits();
    if (!traits.pockets && traits.checks_to_win == 0) return hash;

    const Extras& extras = position.extras();
    mix(extras.promoted);
    for (const Color color : both_colors) {
        mix(SquareSet(extras.checks_needed[color]));
        for (const auto& entry : position.piece_set().of(color))
            mix(SquareSet(static_cast<std::uint64_t>(extras.pockets[color].count(entry.kind))));
    }
    return hash;
}

}  // namespace chess
