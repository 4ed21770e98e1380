#include "client/view/board_scene.hpp"

#include "common/chess/legality.hpp"

namespace chess::client {

BoardScene scene_of(const Table& table) {
    BoardScene scene{.position = table.shown_position(),
                     .bottom = table.bottom(),
                     .cursor = table.cursor(),
                     .targets = table.targets()};
    const Position& position = scene.position;
    if (const auto move = table.shown_move()) scene.last_move = SquareSet(move->from()) | move->to();
    if (in_check(position)) scene.check = position.king(position.turn());
    if (const auto from = table.selected()) {
        scene.selected = *from;
        for (const Move move : legal_moves(position)) {
            if (move.from() == *from && position.victim_of(move) != nullptr)
                scene.captures |= scene.targets & move.to();
        }
    }
    return scene;
}

}  // namespace chess::client
