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

Conversation::Conversation(Context& context, Destination destination)
    : context_(context), handshake_(context), usher_(context) {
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
                   [&](const proto::State& state) { usher_.on_state(state, catching_up_); },
                   [&](const proto::Probe& probe) { context_.send(proto::Pong{probe.probe}); },
                   [&](const proto::Presence& presence) { usher_.on_presence(presence); },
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
                       if (Table* table = usher_.table_of(spectators.game)) table->set_spectators(spectators.count);
                   },
                   [&](const proto::Paused& paused) {
                       if (Table* table = usher_.table_of(paused.game)) table->pause(paused.clock);
                   },
               },
               *decoded.notice);
}

void Conversation::on_accepted(const Context::Sent& sent, const proto::Ok& ok) {
    const Overloaded handle{
        [&](const proto::Hello&, const auto& reply) { on_welcomed(reply); },
        [&](const proto::Ping&, const auto&) { on_caught_up(); },
        [&](const proto::Pong&, const auto&) { model().ping = elapsed(sent.at, context_.now()); },
        [&](const proto::Watch& watch, const auto&) { usher_.on_watching(watch.game); },
        [&](const proto::LogIn&, const auto& reply) { handshake_.on_logged_in(reply); },
        [&](const proto::Register&, const auto& reply) { handshake_.on_logged_in(reply); },
        [&](const proto::LogOut&, const auto&) { handshake_.on_logged_out(); },
        [&](const proto::ChangePassword&, const auto&) {
            model().dialog = {};
            context_.say("Your password is changed, and other machines are logged out.");
        },
        [&](const proto::GetProfile&, const auto& reply) { show_page(context_, reply.profile); },
        [&](const proto::GetLeaders& asked, const auto& reply) {
            show_page(context_, LeadersPage{asked.category, reply.leaders});
        },
        [&](const proto::GetHistory& asked, const auto& reply) {
            show_page(context_, HistoryPage{reply.history, !asked.from});
        },
        [&](const proto::GetPgn&, const auto& reply) { on_pgn(reply); },
        [&](const proto::Seek&, const auto& reply) {
            model().bot_offer = {.from = context_.now() + BotOffer::delay, .bot = reply.bot};
        },
        [&](const proto::ExportGames&, const auto& reply) { Saver(context_).on_reply(reply); },
        [&](const proto::GetSummary& asked, const auto& reply) {
            if (Table* table = usher_.table_of(asked.game); table != nullptr)
                table->set_aftermath({reply.summary.changes, reply.score});
        },
        [&](const auto&, const auto& reply) {
            if constexpr (requires { reply.game; }) usher_.open(reply.game);
        },
    };
    std::visit(
        [&]<class Request>(const Request& request) {
            const auto reply = proto::read_reply<typename Request::Reply>(ok);
            if (!reply) return on_refused(sent.request, reply.error());
            handle(request, *reply);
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
    if (const auto* join = std::get_if<proto::Join>(&request)) usher_.on_refused(join->game, refusal);
    if (const auto* watch = std::get_if<proto::Watch>(&request)) usher_.on_refused(watch->game, refusal);
    if (const auto* move = std::get_if<proto::PlayMove>(&request)) {
        Table* table = usher_.table_of(move->game);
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

void Conversation::on_welcomed(const proto::HelloReply& reply) {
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
        if (!model().study) usher_.show_offline(*table);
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
        usher_.insist_on(join->game);
        context_.send(*join);
    } else if (const auto* watch = std::get_if<proto::Watch>(&destination)) {
        usher_.insist_on(watch->game);
        context_.send(*watch);
    } else if (const auto* create = std::get_if<proto::Create>(&destination)) {
        context_.send(*create);
    } else if (timed_game && may_resume) {
        context_.send(proto::Join{*timed_game});
    } else if (wants_opponent) {
        seek_opponent(context_);
    }
}

void Conversation::on_pgn(const proto::PgnReply& reply) {
    const auto asked_by = std::exchange(context_.study_request(), std::nullopt);
    asked_by ? study_table(context_, reply.pgn, *asked_by) : Saver(context_).on_reply({.pgn = reply.pgn});
}

void Conversation::on_challenged(const proto::Challenged& challenge) {
    const proto::Challenged* shown = challenge_to_answer(model());
    const bool answered_here =
        context_.awaits_reply_to<proto::Join>() || context_.awaits_reply_to<proto::DeclineChallenge>();
    if (!challenge.open && shown != nullptr && shown->game == challenge.game && !answered_here)
        context_.say(fmt::format("The challenge from {} is no longer open.", shown->from.name));

    auto& challenges = model().challenges;
    std::erase_if(challenges, [&](const proto::Challenged& known) { return known.game == challenge.game; });
    if (!challenge.open || challenges.size() >= MyGames::most) return;
    challenges.push_back(challenge);
    context_.ring();
    context_.say(challenge_to_answer(model()) != nullptr
                     ? ""
                     : challenge.from.name + " has challenged you. Answer after this game.");
}

void Conversation::on_said(const proto::Said& said) {
    Table* table = usher_.table_of(said.game);
    if (table == nullptr) return;
    const std::string line = text::printable(said.from.name + ": " + said.text);
    table->add_chat(line);
    context_.say(line);
    model().message.is_chat = true;
}

}  // namespace chess::client
