#include "client/screens/game/move_sender.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {

void MoveSender::attempt(const MoveRequest& request) {
    if (!check_is_playing()) return;
    if (open_.may_move()) {
        const MoveResult legal = resolve(open_.present_position(), request);
        if (!legal) return context_.warn(legal.error().message);
        send(*legal);
    } else if (open_.find(request)) {
        open_.set_premove({{.text = to_uci(request), .squares = SquareSet(request.from) | request.to}});
    } else {
        return context_.warn("That piece could not go there next turn.");
    }
    open_.set_hand({});
}

void MoveSender::type(const std::string& typed) {
    if (!check_is_playing()) return;
    open_.return_to_present();
    const Position position = open_.present_position();
    if (!open_.may_move()) {
        const Color side = opposite(position.turn());
        if (const auto premove = typed_premove(position, side, typed)) return open_.set_premove(premove);
        const auto queening = typed_premove(position, side, typed + position.piece_set().promotions().front().letter());
        if (queening && context_.settings().auto_queen) return open_.set_premove(queening);
        return context_.warn(queening ? "Name the promotion piece."
                                      : text::quoted(typed) + " is not a move that you could make next turn.");
    }

    MoveResult move = read_move(position, typed);
    if (!move && move.error().cause == IllegalMove::Cause::needs_promotion && context_.settings().auto_queen) {
        move = read_move(position, typed + position.piece_set().promotions().front().letter());
    }
    if (move) {
        open_.set_hand({});
        send(*move);
    } else if (context_.session().is_online()) {
        // The server is the referee, so the reason is its to give.
        request(typed, open_.game().state().rev);
    } else {
        context_.warn(move.error().message);
    }
}

void MoveSender::play_premove() {
    const auto premove = open_.premove();
    if (!premove || !open_.may_move()) return;
    open_.set_premove({});
    if (const auto move = premove->in(open_.present_position())) return send(*move);
    if (context_.is_text_mode())
        context_.warn(fmt::format("The premove {} is not possible, and was dropped.", premove->text));
}

void MoveSender::send_pending(Millis delay) {
    const auto pending = open_.pending();
    if (!pending || !context_.session().is_online()) return;
    if (!request(to_uci(pending->move, open_.game().game().position().variant()), pending->rev, delay))
        open_.set_pending({});
}

bool MoveSender::check_is_playing() {
    if (!open_.own_color()) {
        context_.warn("You are watching this game.");
    } else if (!open_.game().is_active()) {
        context_.warn(open_.game().is_finished() ? "The game is over." : "No opponent has joined yet.");
    }
    return open_.is_playing();
}

void MoveSender::send(Move move) {
    is_retrying_ = false;
    open_.set_pending({{.move = move, .rev = open_.game().state().rev}});
    send_pending();
}

bool MoveSender::request(const std::string& move, proto::Revision rev, Millis delay) {
    const auto refused = [this, rev, attempt = ++attempts_](const proto::Error& refusal) {
        on_refused(rev, attempt == attempts_, refusal);
    };
    return context_.send(proto::PlayMove{open_.code(), move, rev}, {.on_refused = life_.guard(refused)}, delay);
}

void MoveSender::on_refused(proto::Revision rev, bool is_latest, const proto::Error& refusal) {
    const auto pending = open_.pending();
    const bool is_pending = pending && pending->rev == rev;
    if (refusal.code == proto::ErrorCode::unavailable || refusal.code == proto::ErrorCode::rate_limited) {
        // Its revision makes it safe to repeat. Only the latest attempt is, or they would multiply.
        is_retrying_ = is_retrying_ || is_pending;
        if (is_pending && is_latest) send_pending(Millis(500));
        if (is_retrying_) return;
    } else if (is_pending) {
        open_.set_pending({});
        open_.set_premove({});
    } else if (refusal.code == proto::ErrorCode::stale || refusal.code == proto::ErrorCode::game_over) {
        return;  // The board has moved on, most likely by this very move, sent again after a reconnect.
    }
    context_.warn(refusal.message);
}

}  // namespace chess::client
