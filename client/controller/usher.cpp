#include "client/controller/usher.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "client/controller/errands.hpp"
#include "client/controller/mover.hpp"

namespace chess::client {

void Usher::on_state(const proto::State& state, bool catching_up) {
    const bool has_just_started = model().games.note(state, model().me.id) && !catching_up;
    if (!catching_up) model().identity.engagement = model().games.engagement();
    if (Table* table = table_of(state.game)) return on_table_state(*table, state);
    for (const proto::StandingOffer& offer : state.offers) {
        if (offer.kind && color_in(state, model().me.id) == opposite(offer.by) && !catching_up) {
            context_.say(fmt::format("A {} is on offer in another game. To see it, type join {}", name_of(*offer.kind),
                                     state.game.str()));
        }
    }
    if (!state.moves) {
        if (newest_ && newest_->game().code() == state.game && !newest_->update(state, context_.now())) newest_.reset();
        return;
    }
    auto game = KnownGame::from(state, context_.now());
    if (!game) return;
    newest_.emplace(std::move(*game), model().me.id);
    if (wanted_ == state.game) return open(state.game);
    // A game that the player has just asked for is no news, and the reply will open it.
    const bool asked_for = context_.awaits_reply_to<proto::Join>() || context_.awaits_reply_to<proto::Create>() ||
                           context_.awaits_reply_to<proto::Challenge>();
    if (has_just_started && !asked_for) on_game_started(state);
}

void Usher::on_table_state(Table& table, const proto::State& state) {
    const proto::State before = table.game().state();
    const bool could_move = table.may_move();
    if (!table.update(state, context_.now())) {
        if (!state.moves) refresh_table(context_);
        return;
    }
    if (!table.is_playing() && !std::holds_alternative<Help>(model().dialog) &&
        !std::holds_alternative<Form>(model().dialog) && state.status != before.status)
        model().dialog = {};
    if (state.status != before.status) ask_for_aftermath();
    if (before.status == proto::Status::waiting && table.is_playing() && !model().is_offline()) context_.ring();
    if (model().settings.auto_flip && table.plays_both_sides() && table.is_playing() && state.ply != before.ply)
        table.face(state.turn);
    // What was said before must not stand in the way of what is new.
    if (state.fen != before.fen || state.offers != before.offers || state.status != before.status) context_.say("");
    Mover(context_, table).play_premove();
    if (!could_move && table.may_move() && model().settings.bell) context_.ring();
    if (state.ply < before.ply) context_.say("The move was taken back.");
    if (state.rematch && !before.rematch) return ask_for_game(context_, *state.rematch, table.own_color().has_value());

    for (const proto::StandingOffer& offer : before.offers) {
        const bool declined =
            state.fen == before.fen && state.status == before.status && std::ranges::count(state.offers, offer) == 0;
        if (declined && offer.kind && offer.by == table.own_color()) {
            context_.say(
                fmt::format("{} declined the {}.", table.game().name_of(opposite(offer.by)), name_of(*offer.kind)));
        }
    }
}

void Usher::on_game_started(const proto::State& state) {
    if (model().is_offline()) return;
    const auto& table = model().table;
    const bool busy = table && table->is_playing();
    context_.ring();
    // A clock will not wait, but nobody is taken from a game that they are playing.
    if (model().seek || model().lobby || (state.clock && !busy)) return open(state.game);
    context_.say(fmt::format("Your game {} has started. It is on the home screen.", state.game.str()));
}

void Usher::open(const proto::GameCode& game) {
    wanted_.reset();
    if (table_of(game) != nullptr) return;
    wanted_ = game;
    if (!newest_ || newest_->game().code() != game) return;
    // A password that is being typed must not go on as keys.
    const Dialog form = std::holds_alternative<Form>(model().dialog) ? model().dialog : Dialog();
    leave_table(context_);
    leave_lobby(context_);
    cancel_seek(context_);
    if (model().message.is_warning) context_.say("");
    // The history stays behind a game that was opened from it.
    if (!newest_->game().is_finished()) model().page.reset();
    show_offline(*newest_);
    model().table = std::exchange(newest_, {});
    model().study.reset();
    ask_for_aftermath();
    named_at_start_.reset();
    model().prompt.reset();
    model().dialog = form;
    model().settings_row.reset();
    wanted_.reset();
}

void Usher::show_offline(const Table& table) {
    if (model().is_offline() && !table.game().is_finished() && context_.send(proto::Watch{table.game().code()}))
        shown_offline_ = table.game().code();
}

void Usher::ask_for_aftermath() {
    const auto& table = model().table;
    if (table && table->game().state().result != "*" && std::ranges::count(model().features, "history") > 0)
        context_.send(proto::GetSummary{table->game().code()});
}

Table* Usher::table_of(const proto::GameCode& game) {
    auto& table = model().table;
    return table && table->game().code() == game ? &*table : nullptr;
}

void Usher::on_presence(const proto::Presence& presence) {
    if (Table* table = table_of(presence.game)) {
        table->set_absences(presence.away, context_.now());
        if (model().message.is_warning) context_.say("");
    }
    if (newest_ && newest_->game().code() == presence.game) newest_->set_absences(presence.away, context_.now());
}

void Usher::on_watching(const proto::GameCode& game) {
    if (game != std::exchange(shown_offline_, {})) open(game);
}

void Usher::on_refused(const proto::GameCode& game, const proto::Error& refusal) {
    // After a restore from a backup, the game on the board may be one that the server never heard of.
    if (table_of(game) != nullptr && refusal.code == proto::ErrorCode::no_such_game) leave_table(context_);
    if (model().text_mode && named_at_start_ == game)
        context_.effects().exit = {.failed = true, .message = text::printable(refusal.message)};
}

}  // namespace chess::client
