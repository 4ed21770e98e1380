#include "client/controller/conversation.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/controller/errands.hpp"
#include "client/controller/form_mode.hpp"
#include "client/controller/lobby_mode.hpp"
#include "client/controller/mover.hpp"
#include "client/controller/page_mode.hpp"
#include "client/controller/saver.hpp"
#include "client/controller/study_mode.hpp"
#include "client/model/alerts.hpp"
#include "common/base/overloaded.hpp"

namespace chess::client {

Conversation::Conversation(Context& context, Destination destination) : context_(context), handshake_(context) {
    if (std::holds_alternative<proto::Seek>(destination)) seek_opponent(context_);
    context_.set_destination(std::move(destination));
}

void Conversation::on_notice(const proto::DecodedNotice& decoded) {
    if (!decoded.notice) return;
    const auto* id = decoded.id ? std::get_if<std::int64_t>(&*decoded.id) : nullptr;
    const auto sent = id != nullptr ? context_.take_request(*id) : std::nullopt;
    std::visit(Overloaded{
                   [&](const proto::Ok& reply) {
                       if (sent) on_accepted(*sent, reply);
                   },
                   // An error that answers nothing is the server turning the connection away.
                   [&](const proto::Error& refusal) { on_refused(sent ? sent->request : proto::Hello{}, refusal); },
                   [&](const proto::State& state) { on_state(state); },
                   [&](const proto::Probe& probe) { context_.send(proto::Pong{probe.probe}); },
                   [&](const proto::Presence& presence) {
                       if (Table* table = table_of(presence.game)) {
                           table->set_absences(presence.away, context_.now());
                           if (model().message.is_warning) context_.say("");
                       }
                       if (newest_ && newest_->game().code() == presence.game)
                           newest_->set_absences(presence.away, context_.now());
                   },
                   [&](const proto::LobbyPage& page) { on_lobby_page(context_, page); },
                   [&](const proto::Said& said) { on_said(said); },
                   [&](const proto::Challenged& challenge) { on_challenged(challenge); },
                   [&](const proto::Renamed& renamed) {
                       model().me = renamed.player;
                       if (!renamed.player.account)
                           context_.say(
                               fmt::format("Your name belongs to an account now, so you are {}.", renamed.player.name));
                   },
                   [&](const proto::Spectators& spectators) {
                       if (Table* table = table_of(spectators.game)) table->set_spectators(spectators.count);
                   },
                   [&](const proto::Paused& paused) {
                       if (Table* table = table_of(paused.game)) table->pause(paused.clock);
                   },
               },
               *decoded.notice);
}

void Conversation::on_accepted(const Context::Sent& sent, const proto::Ok& reply) {
    std::visit(Overloaded{
                   [&](const proto::Hello&) { on_welcomed(reply); },
                   [&](const proto::Ping&) { on_caught_up(); },
                   [&](const proto::Pong&) { model().ping = elapsed(sent.at, context_.now()); },
                   [&](const proto::Watch& watch) {
                       if (watch.game != std::exchange(shown_offline_, {})) open(watch.game);
                   },
                   [&](const proto::LogIn&) { handshake_.on_logged_in(reply); },
                   [&](const proto::Register&) { handshake_.on_logged_in(reply); },
                   [&](const proto::LogOut&) { handshake_.on_logged_out(); },
                   [&](const proto::ChangePassword&) {
                       model().dialog = {};
                       context_.say("Your password is changed, and other machines are logged out.");
                   },
                   [&](const proto::GetProfile&) { show_page(context_, reply.profile.value_or(proto::Profile())); },
                   [&](const proto::GetLeaders& asked) {
                       show_page(context_,
                                 LeadersPage{asked.category, reply.leaders.value_or(std::vector<proto::PlayerInfo>())});
                   },
                   [&](const proto::GetHistory& asked) {
                       show_page(context_, HistoryPage{reply.history.value_or(proto::History()), !asked.from});
                   },
                   [&](const proto::GetPgn&) { on_pgn(reply); },
                   [&](const proto::Seek&) {
                       model().bot_offer = {.from = context_.now() + BotOffer::delay, .bot = reply.bot};
                   },
                   [&](const proto::ExportGames&) { Saver(context_).on_reply(reply); },
                   [&](const proto::GetSummary& asked) {
                       if (Table* table = table_of(asked.game); table != nullptr && reply.summary && reply.score)
                           table->set_aftermath({reply.summary->changes, *reply.score});
                   },
                   [&](const auto&) {
                       if (reply.game) open(*reply.game);
                   },
               },
               sent.request);
}

void Conversation::on_refused(const proto::Request& request, const proto::Error& refusal) {
    if (std::holds_alternative<proto::Hello>(request)) return handshake_.on_refused(refusal);
    if (std::holds_alternative<proto::Ping>(request)) return on_caught_up();
    if (std::holds_alternative<proto::GetPgn>(request)) context_.study_request().reset();
    if (std::holds_alternative<proto::GetPgn>(request) || std::holds_alternative<proto::ExportGames>(request))
        return Saver(context_).on_refused(request, refusal);
    on_form_refused(context_, refusal);
    if (std::holds_alternative<proto::Seek>(request)) model().seek.reset();
    if (const auto* join = std::get_if<proto::Join>(&request)) on_game_refused(join->game, refusal);
    if (const auto* watch = std::get_if<proto::Watch>(&request)) on_game_refused(watch->game, refusal);
    if (const auto* move = std::get_if<proto::PlayMove>(&request)) {
        Table* table = table_of(move->game);
        if (const auto pending = table != nullptr ? table->pending() : std::nullopt;
            pending && pending->rev == move->rev) {
            table->set_pending({});
            table->set_premove({});
        } else if (refusal.code == proto::ErrorCode::stale || refusal.code == proto::ErrorCode::game_over) {
            return;  // The board has moved on, most likely by this very move, sent again after a reconnect.
        }
    }
    context_.warn(refusal.message);
}

void Conversation::on_game_refused(const proto::GameCode& game, const proto::Error& refusal) {
    // After a restore from a backup, the game on the board may be one that the server never heard of.
    if (table_of(game) != nullptr && refusal.code == proto::ErrorCode::no_such_game) leave_table(context_);
    if (model().text_mode && named_at_start_ == game)
        context_.effects().exit = {.failed = true, .message = text::printable(refusal.message)};
}

void Conversation::on_welcomed(const proto::Ok& reply) {
    const proto::PlayerId before = model().me.id;
    handshake_.on_welcomed(reply);
    model().games.clear();
    if (model().me.id != before) model().table.reset();
    if (auto& table = model().table) {
        table->set_absences({}, context_.now());
        table->set_spectators(0);
        // If the move did arrive the first time, its revision makes this one stale.
        Mover(context_, *table).send_pending();
        refresh_table(context_);
        show_offline(*table);
    }
    // Requests are answered in order, so the reply to this marks the end of the states that follow hello.
    catching_up_ = context_.send(proto::Ping{});
}

void Conversation::on_caught_up() {
    catching_up_ = false;
    model().identity.engagement = model().games.engagement();
    const Destination destination = context_.take_destination();
    const bool wants_opponent = model().seek.has_value();
    const bool may_resume = !model().is_offline() && (std::exchange(first_time_, false) || wants_opponent);
    const auto timed_game = model().games.timed_game_under_way();

    if (const auto* join = std::get_if<proto::Join>(&destination)) {
        named_at_start_ = join->game;
        context_.send(*join);
    } else if (const auto* watch = std::get_if<proto::Watch>(&destination)) {
        named_at_start_ = watch->game;
        context_.send(*watch);
    } else if (const auto* create = std::get_if<proto::Create>(&destination)) {
        context_.send(*create);
    } else if (timed_game && may_resume) {
        context_.send(proto::Join{*timed_game});
    } else if (wants_opponent) {
        seek_opponent(context_);
    }
}

void Conversation::on_pgn(const proto::Ok& reply) {
    const auto asked_by = std::exchange(context_.study_request(), std::nullopt);
    asked_by ? study_table(context_, reply.pgn.value_or(""), *asked_by) : Saver(context_).on_reply(reply);
}

void Conversation::show_offline(const Table& table) {
    if (model().is_offline() && !table.game().is_finished() && context_.send(proto::Watch{table.game().code()}))
        shown_offline_ = table.game().code();
}

void Conversation::on_challenged(const proto::Challenged& challenge) {
    auto& challenges = model().challenges;
    std::erase_if(challenges, [&](const proto::Challenged& known) { return known.game == challenge.game; });
    if (!challenge.open || challenges.size() >= MyGames::most) return;
    challenges.push_back(challenge);
    context_.ring();
    context_.say(challenge_to_answer(model()) != nullptr
                     ? ""
                     : challenge.from.name + " has challenged you. Answer after this game.");
}

void Conversation::ask_for_aftermath() {
    const auto& table = model().table;
    if (table && table->game().state().result != "*" && std::ranges::count(model().features, "history") > 0)
        context_.send(proto::GetSummary{table->game().code()});
}

void Conversation::on_said(const proto::Said& said) {
    Table* table = table_of(said.game);
    if (table == nullptr) return;
    const std::string line = text::printable(said.from.name + ": " + said.text);
    table->add_chat(line);
    context_.say(line);
    model().message.is_chat = true;
}

void Conversation::on_state(const proto::State& state) {
    const bool has_just_started = model().games.note(state, model().me.id) && !catching_up_;
    if (!catching_up_) model().identity.engagement = model().games.engagement();
    if (Table* table = table_of(state.game)) return on_table_state(*table, state);
    for (const proto::StandingOffer& offer : state.offers) {
        if (offer.kind && color_in(state, model().me.id) == opposite(offer.by) && !catching_up_) {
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

void Conversation::on_table_state(Table& table, const proto::State& state) {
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

void Conversation::on_game_started(const proto::State& state) {
    if (model().is_offline()) return;
    const auto& table = model().table;
    const bool busy = table && table->is_playing();
    context_.ring();
    // A clock will not wait, but nobody is taken from a game that they are playing.
    if (model().seek || model().lobby || (state.clock && !busy)) return open(state.game);
    context_.say(fmt::format("Your game {} has started. It is on the home screen.", state.game.str()));
}

void Conversation::open(const proto::GameCode& game) {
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

Table* Conversation::table_of(const proto::GameCode& game) {
    auto& table = model().table;
    return table && table->game().code() == game ? &*table : nullptr;
}

}  // namespace chess::client
