#include "client/widgets/board_scene.hpp"

#include "common/chess/legality.hpp"

namespace chess::client {

SquareSet squares_of(const std::optional<Move>& move) {
    return move ? SquareSet(move->from()) | move->to() : SquareSet();
}

BoardScene scene_of(const Position& position, const InteractiveBoard& board, const std::optional<Move>& last_move) {
    return {.position = position,
            .bottom = board.bottom(),
            .cursor = board.cursor(),
            .last_move = squares_of(last_move),
            .check = in_check(position) ? SquareSet(position.king(position.turn())) : SquareSet()};
}

void add_hand(BoardScene& scene, const InteractiveBoard& board) {
    const auto& hand = board.hand();
    if (!hand) return;
    Position& position = scene.position;
    scene.selected = hand->square;
    scene.targets = board.targets();
    for (const Move move : board.moves_from(hand->square)) {
        const Piece* victim = position.victim_of(move);
        if (victim != nullptr && victim->color() != board.own_color()) scene.captures |= move.to();
    }
    if (hand->dragging && hand->square != board.cursor()) {
        if (position.at(board.cursor()) != nullptr) position.take(board.cursor());
        position.put(board.cursor(), position.take(hand->square));
    }
}

}  // namespace chess::client
