#include "client/view/board_scene.hpp"

#include "common/chess/legality.hpp"

namespace chess::client {

BoardScene scene_of(const Table& table) {
    BoardScene scene{.position = table.shown_position(), .bottom = table.bottom(), .cursor = table.cursor()};
    Position& position = scene.position;
    if (const auto move = table.shown_move()) scene.last_move = SquareSet(move->from()) | move->to();
    if (in_check(position)) scene.check = position.king(position.turn());
    if (table.is_looking_back()) return scene;
    if (const auto& premove = table.premove()) scene.premove = premove->squares;

    const auto& hand = table.hand();
    if (!hand) return scene;
    scene.selected = hand->square;
    scene.targets = table.targets();
    for (const Move move : table.moves_from(hand->square)) {
        const Piece* victim = position.victim_of(move);
        if (victim != nullptr && victim->color() != table.own_color()) scene.captures |= move.to();
    }
    if (hand->dragging && hand->square != table.cursor()) {
        if (position.at(table.cursor()) != nullptr) position.take(table.cursor());
        position.put(table.cursor(), position.take(hand->square));
    }
    return scene;
}

}  // namespace chess::client
