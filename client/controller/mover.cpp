#include "client/controller/mover.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {

void Mover::attempt(const MoveRequest& request) {
    if (!check_is_playing()) return;
    if (table_.may_move()) {
        const MoveResult legal = resolve(table_.present_position(), request);
        if (!legal) return context_.warn(legal.error().message);
        send(*legal);
    } else if (table_.find(request)) {
        table_.set_premove({{.text = to_uci(request), .squares = SquareSet(request.from) | request.to}});
    } else {
        return context_.warn("That piece could not go there next turn.");
    }
    table_.set_hand({});
}

void Mover::type(const std::string& typed) {
    if (!check_is_playing()) return;
    table_.return_to_present();
    const Position position = table_.present_position();
    if (!table_.may_move()) {
        const Color side = opposite(position.turn());
        if (const auto premove = typed_premove(position, side, typed)) return table_.set_premove(premove);
        const auto queening = typed_premove(position, side, typed + position.piece_set().promotions().front().letter());
        if (queening && context_.model().settings.auto_queen) return table_.set_premove(queening);
        return context_.warn(queening ? "Name the promotion piece."
                                      : text::quoted(typed) + " is not a move that you could make next turn.");
    }

    MoveResult move = read_move(position, typed);
    if (!move && move.error().cause == IllegalMove::Cause::needs_promotion && context_.model().settings.auto_queen) {
        move = read_move(position, typed + position.piece_set().promotions().front().letter());
    }
    if (move) {
        table_.set_hand({});
        send(*move);
    } else if (context_.model().link == Link::online) {
        // The server is the referee, so the reason is its to give.
        context_.send(proto::PlayMove{.game = table_.game().code(), .move = typed, .rev = table_.game().state().rev});
    } else {
        context_.warn(move.error().message);
    }
}

void Mover::play_premove() {
    const auto premove = table_.premove();
    if (!premove || !table_.may_move()) return;
    table_.set_premove({});
    if (const auto move = premove->in(table_.present_position())) return send(*move);
    if (context_.model().text_mode)
        context_.warn(fmt::format("The premove {} is not possible, and was dropped.", premove->text));
}

void Mover::send_pending() {
    const auto pending = table_.pending();
    if (!pending || context_.model().link != Link::online) return;
    const KnownGame& game = table_.game();
    if (!context_.send(proto::PlayMove{
            .game = game.code(), .move = to_uci(pending->move, game.state().variant), .rev = pending->rev})) {
        table_.set_pending({});
    }
}

bool Mover::check_is_playing() {
    if (!table_.own_color()) {
        context_.warn("You are watching this game.");
    } else if (!table_.game().is_active()) {
        context_.warn(table_.game().is_finished() ? "The game is over." : "No opponent has joined yet.");
    }
    return table_.is_playing();
}

void Mover::send(Move move) {
    table_.set_pending({{.move = move, .rev = table_.game().state().rev}});
    send_pending();
}

}  // namespace chess::client
