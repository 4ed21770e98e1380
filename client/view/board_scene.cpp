#include "client/view/board_scene.hpp"

#include "common/chess/legality.hpp"

namespace chess::client {

namespace {

SquareSet squares_of(const std::optional<Move>& move) {
    return move ? SquareSet(move->from()) | move->to() : SquareSet();
}

BoardScene plain_scene(const Position& position, const Surface& surface, const std::optional<Move>& last_move) {
    return {.position = position,
            .bottom = surface.bottom(),
            .cursor = surface.cursor(),
            .last_move = squares_of(last_move),
            .check = in_check(position) ? SquareSet(position.king(position.turn())) : SquareSet()};
}

void add_hand(BoardScene& scene, const Surface& surface) {
    const auto& hand = surface.hand();
    if (!hand) return;
    Position& position = scene.position;
    scene.selected = hand->square;
    scene.targets = surface.targets();
    for (const Move move : surface.moves_from(hand->square)) {
        const Piece* victim = position.victim_of(move);
        if (victim != nullptr && victim->color() != surface.own_color()) scene.captures |= move.to();
    }
    if (hand->dragging && hand->square != surface.cursor()) {
        if (position.at(surface.cursor()) != nullptr) position.take(surface.cursor());
        position.put(surface.cursor(), position.take(hand->square));
    }
}

}  // namespace

BoardScene scene_of(const Table& table) {
    BoardScene scene = plain_scene(table.shown_position(), table, table.shown_move());
    if (table.is_looking_back()) return scene;
    if (const auto& advice = table.advice()) scene.premove = squares_of(advice->move);
    if (const auto& premove = table.premove()) scene.premove = premove->squares;
    add_hand(scene, table);
    return scene;
}

BoardScene scene_of(const Study& study) {
    BoardScene scene = plain_scene(study.present_position(), study, study.tree()[study.current()].step);
    if (!study.shows_cursor() && !study.hand()) scene.cursor = {};
    for (const Move best : moves_of(study.evaluation().value_or(Evaluation()), scene.position, 1))
        scene.premove = squares_of(best);
    add_hand(scene, study);
    return scene;
}

}  // namespace chess::client
