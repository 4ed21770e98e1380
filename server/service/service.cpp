#include "server/service/service.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "server/domain/match/opening.hpp"
#include "server/domain/match/report.hpp"

namespace chess::server {

Service::Service(const Ports& ports, const Limits& limits)
    : ports_(ports),
      limits_(limits),
      lobby_(ports.scheduler),
      players_(ports.scheduler, lobby_),
      broadcaster_(players_, ports.scheduler),
      games_(ports_, limits_, players_, broadcaster_, lobby_, [this](const Match& match) { on_status(match); }),
      challenges_(ports_, players_, games_),
      hello_(ports_, limits_, players_, games_, challenges_),
      matchmaker_(ports_, players_, games_, lobby_, limits.seeks_per_player),
      watcher_(ports_, players_, [this](const PlayerId& player) { withdraw_invitations(player); }),
      accounts_(ports_, limits_, players_, watcher_),
      history_(ports.store),
      chat_(broadcaster_) {
    games_.recover();
}

std::shared_ptr<Session> Service::connect(Peer& peer, Origin origin) {
    auto session = std::make_shared<Session>(peer, std::move(origin), static_cast<Session::Host&>(*this),
                                             ports_.scheduler, limits_);
    if (const auto refusal = hello_.admit(*session)) session->turn_away(*refusal);
    return session;
}

void Service::serve(const proto::Request& request, const Call& call) {
    const bool is_a_way_in = std::holds_alternative<proto::Hello>(request) ||
                             std::holds_alternative<proto::LogIn>(request) ||
                             std::holds_alternative<proto::Register>(request);
    if (!call.session().is_identified() && !is_a_way_in) {
        call.refuse({ErrorCode::hello_required, R"(Start with {"type":"hello","protocol":1}.)"});
        return;
    }
    std::visit([this, &call](const auto& specific) { this->handle(specific, call); }, request);
}

void Service::on_refused(const Session& session, ErrorCode code) {
    ++refusals_[code];
    ports_.log.debug(fmt::format("refused {}: {}", session.is_identified() ? session.player().id.str() : "a stranger",
                                 name_of(code)));
}

void Service::on_closed(Session& session) {
    matchmaker_.cancel(session);
    lobby_.look_away(session);
    for (const GameCode& game : broadcaster_.remove_everywhere(session)) games_.on_spectators_changed(game);
    hello_.see_out(session);
}

void Service::on_status(const Match& match) {
    ports_.log.debug(fmt::format("game {} is {}", match.code().str(), name_of(match.status())));
    challenges_.on_status(match);
    if (match.status() == Status::active) matchmaker_.on_start(match);
    if (match.status() != Status::finished || !match.terms().rated) return;
    for (const PlayerInfo* player : match.players()) watcher_.refresh_ratings(player->id);
}

void Service::withdraw_invitations(const PlayerId& player) {
    const auto end_with = [this](const GameCode& game, const Command& command) {
        games_.enter(game, [this, command](const auto& room) {
            if (room && (*room)->match().status() == Status::waiting)
                (*room)->submit(command, ports_.scheduler.now(), [](const auto& /*refusal*/) {});
        });
    };
    for (const GameCode& game : players_.games_of(player)) end_with(game, Abort{player});
    for (const GameCode& game : challenges_.awaiting(player)) end_with(game, DeclineSeat{player});
}

void Service::handle(const proto::Hello& request, const Call& call) {
    hello_.greet(request, call);
}

void Service::handle(const proto::Create& request, const Call& call) {
    if (!check_room_for_game(call)) return;
    Decision opening = open_invitation(request, call.session().player(), ports_.random);
    if (!opening) return call.refuse(opening.error());
    games_.open(std::move(*opening), call);
}

void Service::handle(const proto::Challenge& request, const Call& call) {
    if (check_room_for_game(call)) challenges_.issue(request, call);
}

void Service::handle(const proto::DeclineChallenge& request, const Call& call) {
    submit(request.game, DeclineSeat{call.session().player().id}, call);
}

void Service::handle(const proto::GetSummary& request, const Call& call) {
    in_room(request.game, call, [this, call](GameActor& room) { history_.summary(room.match().code(), call); });
}

void Service::handle(const proto::Seek& request, const Call& call) {
    if (check_room_for_game(call)) matchmaker_.seek(request, call);
}

void Service::handle(const proto::CancelSeek& /*request*/, const Call& call) {
    matchmaker_.cancel(call.session());
    call.accept();
}

void Service::handle(const proto::Join& request, const Call& call) {
    in_room(request.game, call, [this, call](GameActor& room) {
        const PlayerInfo& player = call.session().player();
        const bool returning = room.match().color_of(player.id).has_value();
        if (!returning && room.match().status() == Status::waiting && !check_room_for_game(call)) return;
        room.submit(
            TakeSeat{players_.introduce(player, room.match().terms().stake())}, call.arrival(),
            [this, call, returning, &match = room.match()](const auto& refusal) {
                if (refusal) return call.refuse(*refusal);
                call.accept(proto::JoinReply{
                    .game = match.code(), .color = match.color_of(call.session().player().id).value_or(Color::white)});
                // Taking a seat tells everyone anyway.
                if (returning) games_.brief(match, call.session());
            });
    });
}

void Service::handle(const proto::Watch& request, const Call& call) {
    const int most = limits_.watched_per_connection;
    if (!call.session().origin().trusted &&
        std::cmp_greater_equal(broadcaster_.games_watched_by(call.session()), most)) {
        return call.refuse({ErrorCode::rate_limited, fmt::format("A connection may watch {} games at once.", most)});
    }
    in_room(request.game, call, [this, call](GameActor& room) {
        broadcaster_.add_spectator(room.match().code(), call.session());
        games_.on_spectators_changed(room.match().code());
        call.accept();
        games_.brief(room.match(), call.session());
    });
}

void Service::handle(const proto::Unwatch& request, const Call& call) {
    if (broadcaster_.is_watching(request.game, call.session())) {
        broadcaster_.remove_spectator(request.game, call.session());
        games_.on_spectators_changed(request.game);
    }
    call.accept();
}

void Service::handle(const proto::PlayMove& request, const Call& call) {
    submit(request.game, PlayMove{.player = call.session().player().id, .typed = request.move, .seen = request.rev},
           call);
}

void Service::handle(const proto::Resign& request, const Call& call) {
    submit(request.game, Resign{call.session().player().id}, call);
}

void Service::handle(const proto::Abort& request, const Call& call) {
    submit(request.game, Abort{call.session().player().id}, call);
}

void Service::handle(const proto::Offer& request, const Call& call) {
    if (request.kind == OfferKind::rematch && !check_room_for_game(call)) return;
    submit(request.game, MakeOffer{call.session().player().id, request.kind}, call);
}

void Service::handle(const proto::Accept& request, const Call& call) {
    if (request.kind == OfferKind::rematch && !check_room_for_game(call)) return;
    submit(request.game, AnswerOffer{.player = call.session().player().id, .kind = request.kind, .accepts = true},
           call);
}

void Service::handle(const proto::Decline& request, const Call& call) {
    submit(request.game, AnswerOffer{.player = call.session().player().id, .kind = request.kind, .accepts = false},
           call);
}

void Service::handle(const proto::Claim& request, const Call& call) {
    submit(request.game, Claim{.player = call.session().player().id, .draw = request.draw}, call);
}

void Service::handle(const proto::GetPgn& request, const Call& call) {
    in_room(request.game, call, [call](GameActor& room) { call.accept(proto::PgnReply{.pgn = pgn_of(room.match())}); });
}

void Service::handle(const proto::LookAtLobby& request, const Call& call) {
    lobby_.look(call.session(), request);
    call.accept();
}

void Service::handle(const proto::LeaveLobby& /*request*/, const Call& call) {
    lobby_.look_away(call.session());
    call.accept();
}

void Service::handle(const proto::AcceptSeek& request, const Call& call) {
    if (check_room_for_game(call)) matchmaker_.accept(request.number, call);
}

void Service::handle(const proto::Say& request, const Call& call) {
    in_room(request.game, call, [this, call, text = request.text](GameActor& room) {
        const auto refusal = chat_.say(room.match(), call.session(), text, call.arrival().instant);
        refusal ? call.refuse(*refusal) : call.accept();
    });
}

void Service::handle(const proto::Mute& request, const Call& call) {
    call.session().set_muted(request.muted);
    call.accept();
}

void Service::handle(const proto::Ping& /*request*/, const Call& call) {
    call.accept();
}

void Service::handle(const proto::Pong& request, const Call& call) {
    call.session().on_pong(request.probe, call.arrival().instant);
    call.accept();
}

bool Service::knows_code(Session& session, const GameCode& game) const {
    const PlayerId& player = session.player().id;
    return players_.games_of(player).contains(game) || games_.is_listed(game) ||
           broadcaster_.is_watching(game, session) || std::ranges::count(challenges_.awaiting(player), game) > 0;
}

template <std::invocable<GameActor&> Action>
void Service::in_room(const GameCode& game, const Call& call, Action action) {
    Session& session = call.session();
    if (wrong_codes_.is_blocked(session.origin().address, call.arrival().instant) && !knows_code(session, game)) {
        return call.refuse({ErrorCode::rate_limited, "Too many wrong game codes from your address. Wait a minute."});
    }
    if (GameActor* room = games_.find(game)) return action(*room);  // Spares every move a copy of the action.
    games_.enter(game, [this, call, action = std::move(action)](const auto& room) mutable {
        if (!room && room.error().code == ErrorCode::no_such_game)
            wrong_codes_.strike(call.session().origin().address, call.arrival().instant);
        room ? action(**room) : call.refuse(room.error());
    });
}

void Service::submit(const GameCode& game, Command command, const Call& call) {
    in_room(game, call, [call, command = std::move(command)](GameActor& room) mutable {
        room.submit(std::move(command), call.arrival(),
                    [call](const auto& refusal) { refusal ? call.refuse(*refusal) : call.accept(); });
    });
}

bool Service::check_room_for_game(const Call& call) const {
    const Session& session = call.session();
    if (std::cmp_greater_equal(games_.size(), limits_.games)) {
        call.refuse({ErrorCode::server_full, "The server has as many games as it can hold. Try again later."});
        return false;
    }
    if (!session.origin().trusted && std::ssize(players_.games_of(session.player().id)) >= limits_.games_per_player) {
        call.refuse(
            {ErrorCode::rate_limited, fmt::format("A player may have {} unfinished games. Finish or abort one first.",
                                                  limits_.games_per_player)});
        return false;
    }
    return true;
}

}  // namespace chess::server
