#include "common/chess/setup.hpp"

#include <fmt/core.h>

#include "common/chess/legality.hpp"

namespace chess {

Position standard_start() {
    return Variant::standard.start();
}

Position start_with(std::string_view back_rank, const Variant& variant) {
    Position position(variant);
    PositionState state;
    const bool castles = variant.traits().castling != CastlingStyle::none;
    for (const Color color : both_colors) {
        for (int file = 0; const char letter : back_rank) {
            const Square square(file++, home_rank(color));
            const Piece& piece = *position.piece_set().find(Kind(letter), color);
            position.put(square, piece);
            position.put({square.file(), square.rank() + forward(color)}, *position.piece_set().infantry(color));
            if (castles && piece.traits().castling_partner) state.castling_rights |= square;
        }
    }
    position.set_state(state);
    return position;
}

std::optional<std::string> flaw_in_kings(const Position& position, Color color) {
    const int kings = position.royals(color).size();
    if (kings == 1) return std::nullopt;
    return fmt::format("{} has {} king", title_of(color), kings == 0 ? "no" : "more than one");
}

std::optional<std::string> flaw_in_pawns(const Position& position, SquareSet squares) {
    for (const Square square : position.occupied() & squares & end_ranks) {
        const Piece& piece = *position.at(square);
        if (piece.traits().infantry) return fmt::format("a {} cannot stand on {}", piece.name(), square.name());
    }
    return std::nullopt;
}

std::optional<std::string> flaw_in_check(const Position& position) {
    const Color waiting = opposite(position.turn());
    if (position.royals(waiting).empty() || !is_attacked(position, position.king(waiting), position.turn()))
        return std::nullopt;
    return fmt::format("{} is in check but is not to move", title_of(waiting));
}

}  // namespace chess
