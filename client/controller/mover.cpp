#include "client/controller/mover.hpp"

#include <fmt/core.h>

#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {

void Mover::touch(Square square) {
    if (!check_may_move()) return;
    const auto held = table_.selected();
    if (held == square) return table_.select(std::nullopt);
    if (!held) return pick_up(square);

    const MoveRequest request{.from = *held, .to = square};
    // One's own piece is a new choice, unless it is the rook with which the king in hand can castle.
    const bool other_choice =
        position().squares_of(position().turn()).contains(square) && !resolve(position(), request);
    other_choice ? pick_up(square) : attempt(request);
}

void Mover::attempt(const MoveRequest& request) {
    if (!check_may_move()) return;
    const MoveResult move = resolve(position(), request);
    if (move) {
        send(*move);
    } else if (move.error().cause == IllegalMove::Cause::needs_promotion) {
        context_.model().dialog = PromotionChoice{.move = request};
    } else {
        context_.warn(move.error().message);
    }
}

void Mover::type(const std::string& typed) {
    if (!check_may_move()) return;
    const MoveResult move = read_move(position(), typed);
    if (move) return send(*move);
    if (context_.model().link != Link::online) return context_.warn(move.error().message);
    // The server is the referee, so the reason is its to give.
    context_.send(proto::PlayMove{.game = table_.game().code(), .move = typed, .rev = table_.game().state().rev});
}

bool Mover::check_may_move() {
    if (table_.may_move()) return true;
    if (!table_.own_color()) {
        context_.warn("You are watching this game.");
    } else if (!table_.game().is_active()) {
        context_.warn(table_.game().is_finished() ? "The game is over." : "No opponent has joined yet.");
    } else {
        context_.warn("It is not your turn.");
    }
    return false;
}

void Mover::pick_up(Square square) {
    const Piece* piece = position().at(square);
    if (piece == nullptr || piece->color() != table_.own_color()) {
        return context_.warn(resolve(position(), {.from = square, .to = square}).error().message);
    }
    table_.select(square);
    if (table_.targets().empty())
        context_.say(fmt::format("The {} on {} has no legal move.", piece->name(), square.name()));
}

void Mover::send_pending() {
    const auto pending = table_.pending();
    if (!pending || context_.model().link != Link::online) return;
    const proto::PlayMove request{
        .game = table_.game().code(), .move = to_uci(pending->move, position().variant()), .rev = pending->rev};
    if (!context_.send(request)) table_.set_pending({});
}

void Mover::send(Move move) {
    table_.set_pending({{.move = move, .rev = table_.game().state().rev}});
    table_.select(std::nullopt);
    send_pending();
}

}  // namespace chess::client
