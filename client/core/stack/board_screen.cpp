#include "client/core/stack/board_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/core/dialogs/promotion_dialog.hpp"
#include "client/model/input/cycle.hpp"
#include "client/model/wording/game_text.hpp"
#include "client/model/wording/variant_text.hpp"
#include "common/chess/legality.hpp"

namespace chess::client {
namespace {

void tell_of_pockets(BoardScreen& screen) {
    const Position position = screen.shown_position();
    screen.context().say(pocket_text(position, Color::white) + " " + pocket_text(position, Color::black));
}

/// For a piece that has no legal move. Check shows on the board, but a rule of the variant needs telling.
std::string why_it_is_stuck(const Position& position, const Piece& piece, const Origin& origin) {
    const auto* square = std::get_if<Square>(&origin);
    if (square == nullptr) return fmt::format("There is nowhere to drop a {}.", piece.name());
    for (const Move move : offered_moves(position, *square)) {
        const MoveResult result = resolve(position, request_for(move, position.variant()));
        if (!result && result.error().cause == IllegalMove::Cause::variant_rule) return result.error().message;
    }
    return fmt::format("The {} on {} has no legal move.", piece.name(), square->name());
}

}  // namespace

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
            {"", {Key::enter, key(' ')}, "Pick a piece up, or put it down", &BoardScreen::touch_at_cursor},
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
    commands.add<BoardScreen>(
        "at a board with pockets",
        {
            {"", {key('i')}, "Take the next piece from your pocket", &BoardScreen::take_next_from_pocket},
            {"pockets", {}, "Say what is in them", tell_of_pockets},
        },
        [](const BoardScreen& screen) { return screen.shown_position().variant().traits().pockets; });
}

void BoardScreen::on_pointer(const Pointer& pointer) {
    const std::optional<Origin> place = place_of(pointer.target);
    const auto* ply = std::get_if<Ply>(&pointer.target);
    switch (pointer.gesture) {
        case Gesture::press:
            if (place) on_press(*place);
            if (!place && std::holds_alternative<PocketSlot>(pointer.target) && may_touch())
                context().warn("That is not your pocket.");
            if (ply != nullptr) look_at(*ply);
            break;
        case Gesture::drag:
            if (place) board().set_cursor(*place);
            break;
        case Gesture::release: on_release(place); break;
        case Gesture::other_button: cancel(); break;
        case Gesture::wheel_up: step(-1); break;
        case Gesture::wheel_down: step(1); break;
    }
}

void BoardScreen::on_move(const MoveRequest& request) {
    const auto move = board().find(request);
    if (!move || !move->promotion()) return attempt(request);
    const Position position = board().present_position();
    const auto promote = [this, request](Kind kind) { attempt({request.from, request.to, kind}); };
    if (context().settings().auto_queen) return promote(position.piece_set().promotions().front());
    context().screens().show(
        std::make_unique<PromotionDialog>(context(), position, board().own_color().value_or(Color::white), promote));
}

void BoardScreen::on_touched_nothing(Square square, const Piece* piece) {
    context().warn(piece == nullptr ? fmt::format("There is no piece on {}.", square.name())
                                    : fmt::format("The {} on {} is not your piece.", piece->name(), square.name()));
}

void BoardScreen::touch(const Origin& place) {
    if (!may_touch()) return;
    const auto hand = board().hand();
    if (hand && hand->origin == place) return board().set_hand({});
    const auto* square = std::get_if<Square>(&place);
    if (!hand || square == nullptr) return pick_up(place);
    const MoveRequest request = request_from(hand->origin, *square);
    const Piece* piece = board().piece_at(place);
    const bool another_choice = piece != nullptr && piece->color() == board().own_color() && !board().find(request);
    if (another_choice) return pick_up(place);
    on_move(request);
}

void BoardScreen::touch_at_cursor() {
    touch(board().pointed_at());
    if (board().hand()) board().set_cursor(board().cursor());  // Out of the pocket, since the piece goes on the board.
}

void BoardScreen::pick_up(const Origin& origin) {
    const Position position = board().present_position();
    const Piece* piece = board().piece_at(origin);
    if (piece == nullptr || piece->color() != board().own_color()) {
        if (const auto* square = std::get_if<Square>(&origin)) return on_touched_nothing(*square, piece);
        const Piece& wanted = *position.piece_set().find(std::get<Kind>(origin), Color::white);
        return context().warn(fmt::format("You have no {} in your pocket.", wanted.name()));
    }
    board().set_hand({{.origin = origin}});
    if (board().targets().empty()) context().say(why_it_is_stuck(position, *piece, origin));
}

void BoardScreen::take_next_from_pocket() {
    if (!may_touch()) return;
    std::vector<Origin> held;
    for (const Kind kind : pocket_kinds(board().present_position().variant())) {
        if (board().piece_at(kind) != nullptr) held.insert(held.begin(), kind);
    }
    if (held.empty()) return context().warn("Your pocket is empty.");
    const auto hand = board().hand();
    const auto in_hand = hand ? std::ranges::find(held, hand->origin) : held.end();
    const auto next = in_hand == held.end() ? held.begin() : in_hand + 1;
    board().set_cursor(board().cursor());
    if (next == held.end()) return board().set_hand({});
    pick_up(*next);
}

std::optional<Origin> BoardScreen::place_of(const Target& target) {
    if (const auto* square = std::get_if<Square>(&target)) return *square;
    const auto* slot = std::get_if<PocketSlot>(&target);
    if (slot == nullptr || slot->color != board().own_color()) return std::nullopt;
    return slot->kind;
}

void BoardScreen::on_press(const Origin& place) {
    board().set_cursor(place);
    const auto before = board().hand();
    const bool held_before = before && before->origin == place;
    if (!held_before) touch(place);
    if (const auto& hand = board().hand(); hand && hand->origin == place)
        board().set_hand({{.origin = place, .dragging = true, .held_before = held_before}});
}

void BoardScreen::on_release(const std::optional<Origin>& place) {
    const auto hand = board().hand();
    if (!hand || !hand->dragging) return;
    const bool was_a_click = place == hand->origin;
    board().set_hand(was_a_click && !hand->held_before ? std::optional(InteractiveBoard::Hand{hand->origin})
                                                       : std::nullopt);
    const auto* square = place ? std::get_if<Square>(&*place) : nullptr;
    if (square == nullptr || was_a_click) return;
    board().set_cursor(*square);
    on_move(request_from(hand->origin, *square));
}

void BoardScreen::jump(int direction) {
    std::vector<Origin> places;
    for (const Square square : SquareSet::all()) places.emplace_back(seen_from(board().bottom(), square));
    for (const Kind kind : pocket_kinds(board().present_position().variant())) places.emplace_back(kind);

    const SquareSet targets = board().targets();
    const auto is_a_stop = [&](const Origin& place) {
        if (!board().hand()) return !board().moves_from(place).empty();
        const auto* square = std::get_if<Square>(&place);
        return square != nullptr && targets.contains(*square);
    };
    auto index = static_cast<std::size_t>(std::ranges::find(places, board().pointed_at()) - places.begin());
    for (std::size_t tried = 0; tried < places.size(); ++tried) {
        index = stepped(index, direction, places.size());
        if (is_a_stop(places[index])) return board().set_cursor(places[index]);
    }
}

void BoardScreen::tell_position(bool as_diagram) {
    context().say(as_diagram ? board_report(shown_position(), board().bottom()) : pieces_report(shown_position()));
}

}  // namespace chess::client
