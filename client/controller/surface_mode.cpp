#include "client/controller/surface_mode.hpp"

#include <fmt/format.h>

namespace chess::client {

void SurfaceMode::on_action(Action action) {
    switch (action) {
        case Action::up: surface_.move_cursor({.ranks = 1}); break;
        case Action::down: surface_.move_cursor({.ranks = -1}); break;
        case Action::left: surface_.move_cursor({.files = -1}); break;
        case Action::right: surface_.move_cursor({.files = 1}); break;
        case Action::next: jump(1); break;
        case Action::previous: jump(-1); break;
        case Action::select: touch(surface_.cursor()); break;
        case Action::flip: surface_.flip(); break;
        default: Mode::on_action(action);
    }
}

void SurfaceMode::on_pointer(const Pointer& pointer) {
    const auto* square = std::get_if<Square>(&pointer.target);
    const auto* ply = std::get_if<Ply>(&pointer.target);
    switch (pointer.gesture) {
        case Gesture::press:
            if (square != nullptr) return on_press(*square);
            return ply != nullptr ? look_at(*ply) : Mode::on_pointer(pointer);
        case Gesture::drag:
            if (square != nullptr) surface_.set_cursor(*square);
            break;
        case Gesture::release: on_release(square); break;
        case Gesture::other_button: on_action(Action::cancel); break;
        case Gesture::wheel_up: on_action(Action::back); break;
        case Gesture::wheel_down: on_action(Action::forward); break;
    }
}

void SurfaceMode::on_move(MoveRequest request) {
    if (const auto move = surface_.find(request); move && move->promotion() && !request.promotion) {
        if (!model().settings.auto_queen) {
            model().dialog = PromotionChoice{.move = request};
            return;
        }
        request.promotion = surface_.present_position().piece_set().promotions().front();
    }
    attempt(request);
}

void SurfaceMode::on_touched_nothing(Square square, const Piece* piece) {
    context().warn(piece == nullptr ? fmt::format("There is no piece on {}.", square.name())
                                    : fmt::format("The {} on {} is not your piece.", piece->name(), square.name()));
}

void SurfaceMode::touch(Square square) {
    if (!may_touch()) return;
    const auto hand = surface_.hand();
    if (!hand) return pick_up(square);
    if (hand->square == square) return surface_.set_hand({});
    const MoveRequest request{.from = hand->square, .to = square};
    const Piece* piece = surface_.present_position().at(square);
    const bool another_choice = piece != nullptr && piece->color() == surface_.own_color() && !surface_.find(request);
    another_choice ? pick_up(square) : on_move(request);
}

void SurfaceMode::pick_up(Square square) {
    const Piece* piece = surface_.present_position().at(square);
    if (piece == nullptr || piece->color() != surface_.own_color()) return on_touched_nothing(square, piece);
    surface_.set_hand({{.square = square}});
    if (surface_.targets().empty())
        context().say(fmt::format("The {} on {} has no legal move.", piece->name(), square.name()));
}

void SurfaceMode::on_press(Square square) {
    surface_.set_cursor(square);
    const auto before = surface_.hand();
    const bool held_before = before && before->square == square;
    if (!held_before) touch(square);
    if (const auto& hand = surface_.hand(); hand && hand->square == square)
        surface_.set_hand({{.square = square, .dragging = true, .held_before = held_before}});
}

void SurfaceMode::on_release(const Square* square) {
    const auto hand = surface_.hand();
    if (!hand || !hand->dragging) return;
    const bool was_a_click = square != nullptr && *square == hand->square;
    surface_.set_hand(was_a_click && !hand->held_before ? std::optional(Surface::Hand{hand->square}) : std::nullopt);
    if (square == nullptr || was_a_click) return;
    surface_.set_cursor(*square);
    on_move({.from = hand->square, .to = *square});
}

void SurfaceMode::jump(int direction) {
    const SquareSet targets = surface_.targets();
    const int here = static_cast<int>(seen_from(surface_.bottom(), surface_.cursor()).index());
    for (int distance = 1; distance <= board::square_count; ++distance) {
        const int index = (here + direction * distance + board::square_count) % board::square_count;
        const Square square = seen_from(surface_.bottom(), Square::at_index(index));
        if (surface_.hand() ? targets.contains(square) : !surface_.moves_from(square).empty())
            return surface_.set_cursor(square);
    }
}

}  // namespace chess::client
