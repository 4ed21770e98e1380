// A position from a user, and every move from it.

#include "common/notation/fen.hpp"

#include <string_view>

#include "common/base/text.hpp"
#include "common/chess/game.hpp"
#include "common/chess/legality.hpp"
#include "common/variants/catalog.hpp"
#include "tests/fuzz/target.hpp"

namespace chess::fuzz {

namespace {

void try_position(const Position& position) {
    const auto again = parse_fen(to_fen(position), position.variant());
    require(again && to_fen(*again) == to_fen(position), "a position survives FEN");

    Game game(position);
    if (game.outcome()) return;
    for (const Move move : legal_moves(position)) {
        game.play_unchecked(move);
        require(parse_fen(to_fen(game.position()), position.variant()).ok(), "a legal move leads to a valid FEN");
        game.undo();
        require(game.position() == position, "undo is exact");
    }
}

}  // namespace

void try_input(std::string_view input) {
    static const VariantCatalog catalog;
    for (const Variant* variant : catalog.all()) {
        if (const auto position = parse_fen(input, *variant)) {
            try_position(*position);
        } else {
            require(text::printable(position.error().message) == position.error().message, "the cause is printable");
        }
    }
}

}  // namespace chess::fuzz
