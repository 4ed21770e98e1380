#include "client/screens/game/game_follower.hpp"

#include <algorithm>
#include <variant>

#include <fmt/format.h>

#include "client/model/wording/ratings_text.hpp"

namespace chess::client {

GameFollower::GameFollower(Context& context, OpenGame& open, MoveSender& moves)
    : context_(context), open_(open), moves_(moves) {
    ask_for_summary();
}

void GameFollower::on_event(const proto::Notice& event) {
    const auto is_ours = [this](const auto* news) { return news != nullptr && news->game == open_.code(); };
    if (const auto* state = std::get_if<proto::State>(&event); is_ours(state)) on_state(*state);
    if (const auto* paused = std::get_if<proto::Paused>(&event); is_ours(paused)) open_.pause(paused->clock);
    if (const auto* watching = std::get_if<proto::Spectators>(&event); is_ours(watching))
        open_.set_spectators(watching->count);
    if (const auto* said = std::get_if<proto::Said>(&event); is_ours(said))
        open_.add_chat(text::printable(marked_name(said->from) + ": " + said->text));
    if (const auto* presence = std::get_if<proto::Presence>(&event); is_ours(presence)) {
        open_.set_absences(presence->away, context_.now());
        if (context_.message().is_warning) context_.say("");
    }
}

void GameFollower::on_welcomed() {
    open_.set_absences({}, context_.now());
    open_.set_spectators(0);
    // If the move did arrive the first time, its revision makes this one stale.
    moves_.send_pending();
    ask_for_full_state();
    if (is_shown_) set_shown(true);
}

void GameFollower::set_shown(bool shown) {
    is_shown_ = shown;
    if (!context_.session().is_offline() || !context_.session().is_online() || open_.game().is_finished()) return;
    if (shown) {
        context_.send(proto::Watch{open_.code()});
    } else {
        context_.send(proto::Unwatch{open_.code()});
    }
}

void GameFollower::on_closed() {
    const Session& session = context_.session();
    if (!session.is_online()) return;
    if (!open_.own_color() || session.is_offline()) context_.send(proto::Unwatch{open_.code()});
    if (session.is_offline() && open_.may_abort() && open_.game().state().ply == 0)
        context_.send(proto::Abort{open_.code()});
}

void GameFollower::on_state(const proto::State& state) {
    const proto::State before = open_.game().state();
    // The board passes over an older state, so what differs in it has not happened.
    if (!state.moves && state.rev < before.rev) return;
    const bool could_move = open_.may_move();
    const bool was_paused = open_.game().is_paused();
    if (!open_.update(state, context_.now())) {
        if (!state.moves) ask_for_full_state();
        return;
    }
    const bool status_changed = state.status != before.status;
    if (status_changed && is_shown_ && !open_.is_playing()) context_.screens().close_dialog(Dialog::Scope::game);
    if (status_changed) ask_for_summary();
    if (before.status == proto::Status::waiting && open_.is_playing() && !context_.session().is_offline()) {
        context_.ring();
        if (open_.game().time_control()) context_.screens().raise(*context_.screens().game_screen());
    }
    if (context_.settings().auto_flip && open_.plays_both_sides() && open_.is_playing() && state.ply != before.ply)
        open_.face(state.turn);

    // What was said before must not stand in the way of what is new.
    if (state.fen != before.fen || state.offers != before.offers || status_changed || was_paused) context_.say("");
    // The clock may be running again, so the move does not wait for its next attempt.
    if (moves_.is_retrying()) moves_.send_pending();
    moves_.play_premove();
    if (!could_move && open_.may_move() && context_.settings().bell) context_.ring();
    if (state.ply < before.ply) context_.say("The move was taken back.");
    if (!state.rematch || before.rematch) return tell_of_declined_offers(before);
    if (open_.own_color()) {
        context_.games().join(*state.rematch);
    } else if (is_shown_) {
        context_.games().watch(*state.rematch);
    }
}

void GameFollower::tell_of_declined_offers(const proto::State& before) {
    const proto::State& state = open_.game().state();
    if (state.fen != before.fen || state.status != before.status) return;
    for (const proto::StandingOffer& offer : before.offers) {
        if (offer.kind && offer.by == open_.own_color() && std::ranges::count(state.offers, offer) == 0)
            context_.say(
                fmt::format("{} declined the {}.", open_.game().name_of(opposite(offer.by)), name_of(*offer.kind)));
    }
}

void GameFollower::ask_for_full_state() {
    const auto on_refused = life_.guard([this](const proto::Error& refusal) {
        // After a restore from a backup, the game may be one that the server never heard of.
        if (refusal.code == proto::ErrorCode::no_such_game) context_.screens().close(*context_.screens().game_screen());
        context_.warn(refusal.message);
    });
    if (open_.own_color()) {
        context_.send(proto::Join{open_.code()}, {.on_refused = on_refused});
    } else {
        context_.send(proto::Watch{open_.code()}, {.on_refused = on_refused});
    }
}

void GameFollower::ask_for_summary() {
    if (open_.game().state().result == "*" || !context_.session().has_feature("history")) return;
    context_.send(proto::GetSummary{open_.code()}, {life_.guard([this](const proto::SummaryReply& reply) {
                      open_.set_summary({reply.summary.changes, reply.score});
                  })});
}

}  // namespace chess::client
