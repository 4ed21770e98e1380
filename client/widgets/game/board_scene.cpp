#include "client/widgets/game/board_scene.hpp"

#include "common/chess/legality.hpp"

namespace chess::client {
namespace {

std::optional<PocketSlot> slot_at(const Origin& place, const InteractiveBoard& board) {
    const auto* kind = std::get_if<Kind>(&place);
    const auto color = board.own_color();
    return kind != nullptr && color ? std::optional(PocketSlot{*color, *kind}) : std::nullopt;
}

}  // namespace

SquareSet squares_of(const std::optional<Move>& move) {
    return move ? SquareSet(move->from()) | move->to() : SquareSet();
}

BoardScene scene_of(const Position& position, const InteractiveBoard& board,
                    const std::optional<MoveCommand>& last_move) {
    BoardScene scene{.position = position,
                     .bottom = board.bottom(),
                     .check = in_check(position) ? position.royals(position.turn()) : SquareSet(),
                     .cursor_slot = slot_at(board.pointed_at(), board)};
    if (!scene.cursor_slot) scene.cursor = board.cursor();
    if (!last_move) return scene;
    scene.last_move = squares_of(last_move->move());
    for (const PlacedPiece& gone : last_move->removed()) scene.blast |= gone.square;
    return scene;
}

void add_hand(BoardScene& scene, const InteractiveBoard& board) {
    const auto& hand = board.hand();
    if (!hand) return;
    Position& position = scene.position;
    const auto* square = std::get_if<Square>(&hand->origin);
    if (square != nullptr) scene.selected = *square;
    scene.selected_slot = slot_at(hand->origin, board);
    scene.targets = board.targets();
    for (const Move move : board.moves_from(hand->origin)) {
        const Piece* victim = move.dropped() ? nullptr : position.victim_of(move);
        if (victim != nullptr && victim->color() != board.own_color()) scene.captures |= move.to();
    }
    const Piece* held = board.piece_at(hand->origin);
    if (held == nullptr || !hand->dragging || hand->origin == board.pointed_at()) return;
    if (square != nullptr) position.take(*square);
    if (position.at(board.cursor()) != nullptr) position.take(board.cursor());
    position.put(board.cursor(), *held);
}

}  // namespace chess::client
