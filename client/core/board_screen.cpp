#include "client/core/board_screen.hpp"

#include <fmt/format.h>

#include "client/core/promotion_dialog.hpp"
#include "client/model/game_text.hpp"

namespace chess::client {

void BoardScreen::add_commands(CommandTable& commands) {
    const auto moving_cursor = [](Step seen) {
        return [seen](BoardScreen& screen) { screen.board().move_cursor(seen); };
    };
    const auto calling = [](void (BoardScreen::*function)(int), int direction) {
        return [=](BoardScreen& screen) { (screen.*function)(direction); };
    };
    commands.add<BoardScreen>(
        "at a board",
        {
            {"", {Key::up, key('k')}, "Cursor up", moving_cursor({.ranks = 1})},
            {"", {Key::down, key('j')}, "Cursor down", moving_cursor({.ranks = -1})},
            {"", {Key::left, key('h')}, "Cursor left", moving_cursor({.files = -1})},
            {"", {Key::right, key('l')}, "Cursor right", moving_cursor({.files = 1})},
            {"",
             {Key::enter, key(' ')},
             "Pick a piece up, or put it down",
             [](BoardScreen& screen) { screen.touch(screen.board().cursor()); }},
            {"", {Key::tab}, "Next piece that can move, or target", calling(&BoardScreen::jump, 1)},
            {"", {Key::back_tab}, "The one before", calling(&BoardScreen::jump, -1)},
        },
        [](const BoardScreen& screen) { return !screen.arrows_step(); });
    commands.add<BoardScreen>("in review, or after a game",
                              {
                                  {"", {Key::left, key('h')}, "One move back", calling(&BoardScreen::step, -1)},
                                  {"", {Key::right, key('l')}, "One move on", calling(&BoardScreen::step, 1)},
                              },
                              &BoardScreen::arrows_step);
    commands.add<BoardScreen>(
        "at a board",
        {
            {"cancel", {Key::escape}, "Let go; cancel a premove or an analysis", &BoardScreen::cancel},
            {"flip", {key('f')}, "Turn the board round", [](BoardScreen& screen) { screen.board().flip(); }},
            {"back", {key(','), Key::page_up}, "Look one move back", calling(&BoardScreen::step, -1)},
            {"forward", {key('.'), Key::page_down}, "Look one move on", calling(&BoardScreen::step, 1)},
            {"start", {Key::home}, "Look at the start", calling(&BoardScreen::go_to_end, -1)},
            {"present", {Key::end}, "Return to the last move", calling(&BoardScreen::go_to_end, 1)},
            {"board",
             {},
             "Print the board, in text mode",
             [](BoardScreen& screen) { screen.tell_position(screen.context().is_text_mode()); }},
            {"pieces", {}, "Say where each piece stands", [](BoardScreen& screen) { screen.tell_position(false); }},
        });
}

void BoardScreen::on_pointer(const Pointer& pointer) {
    const auto* square = std::get_if<Square>(&pointer.target);
    const auto* ply = std::get_if<Ply>(&pointer.target);
    switch (pointer.gesture) {
        case Gesture::press:
            if (square != nullptr) on_press(*square);
            if (ply != nullptr) look_at(*ply);
            break;
        case Gesture::drag:
            if (square != nullptr) board().set_cursor(*square);
            break;
        case Gesture::release: on_release(square); break;
        case Gesture::other_button: cancel(); break;
        case Gesture::wheel_up: step(-1); break;
        case Gesture::wheel_down: step(1); break;
    }
}

void BoardScreen::on_move(const MoveRequest& request) {
    const auto move = board().find(request);
    if (!move || !move->promotion()) return attempt(request);
    const PieceSet& pieces = board().present_position().piece_set();
    const auto promote = [this, request](Kind kind) { attempt({request.from, request.to, kind}); };
    if (context().settings().auto_queen) return promote(pieces.promotions().front());
    context().screens().show(
        std::make_unique<PromotionDialog>(context(), pieces, board().own_color().value_or(Color::white), promote));
}

void BoardScreen::on_touched_nothing(Square square, const Piece* piece) {
    context().warn(piece == nullptr ? fmt::format("There is no piece on {}.", square.name())
                                    : fmt::format("The {} on {} is not your piece.", piece->name(), square.name()));
}

void BoardScreen::touch(Square square) {
    if (!may_touch()) return;
    const auto hand = board().hand();
    if (!hand) return pick_up(square);
    if (hand->square == square) return board().set_hand({});
    const MoveRequest request{.from = hand->square, .to = square};
    const Piece* piece = board().present_position().at(square);
    const bool another_choice = piece != nullptr && piece->color() == board().own_color() && !board().find(request);
    if (another_choice) return pick_up(square);
    on_move(request);
}

void BoardScreen::pick_up(Square square) {
    const Piece* piece = board().present_position().at(square);
    if (piece == nullptr || piece->color() != board().own_color()) return on_touched_nothing(square, piece);
    board().set_hand({{.square = square}});
    if (board().targets().empty())
        context().say(fmt::format("The {} on {} has no legal move.", piece->name(), square.name()));
}

void BoardScreen::on_press(Square square) {
    board().set_cursor(square);
    const auto before = board().hand();
    const bool held_before = before && before->square == square;
    if (!held_before) touch(square);
    if (const auto& hand = board().hand(); hand && hand->square == square)
        board().set_hand({{.square = square, .dragging = true, .held_before = held_before}});
}

void BoardScreen::on_release(const Square* square) {
    const auto hand = board().hand();
    if (!hand || !hand->dragging) return;
    const bool was_a_click = square != nullptr && *square == hand->square;
    board().set_hand(was_a_click && !hand->held_before ? std::optional(InteractiveBoard::Hand{hand->square})
                                                       : std::nullopt);
    if (square == nullptr || was_a_click) return;
    board().set_cursor(*square);
    on_move({.from = hand->square, .to = *square});
}

void BoardScreen::jump(int direction) {
    const SquareSet targets = board().targets();
    const int here = static_cast<int>(seen_from(board().bottom(), board().cursor()).index());
    for (int distance = 1; distance <= board::square_count; ++distance) {
        const int index = (here + direction * distance + board::square_count) % board::square_count;
        const Square square = seen_from(board().bottom(), Square::at_index(index));
        if (board().hand() ? targets.contains(square) : !board().moves_from(square).empty())
            return board().set_cursor(square);
    }
}

void BoardScreen::tell_position(bool as_diagram) {
    context().say(as_diagram ? board_report(shown_position(), board().bottom()) : pieces_report(shown_position()));
}

}  // namespace chess::client
