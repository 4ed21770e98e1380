#include "server/service/service.hpp"

#include <fmt/core.h>

#include "server/domain/opening.hpp"
#include "server/domain/report.hpp"

namespace chess::server {

Service::Service(Store& store, Scheduler& scheduler, Chance& chance)
    : scheduler_(scheduler),
      chance_(chance),
      audience_(roster_),
      hall_(store, scheduler, chance, roster_, audience_),
      matchmaker_(hall_, chance) {}

std::shared_ptr<Session> Service::connect(Peer& peer) {
    return std::make_shared<Session>(peer, static_cast<Session::Host&>(*this), scheduler_);
}

void Service::serve(const proto::Request& request, const Call& call) {
    if (!call.session().is_identified() && !std::holds_alternative<proto::Hello>(request)) {
        call.refuse({ErrorCode::hello_required, R"(Start with {"type":"hello","protocol":1}.)"});
        return;
    }
    std::visit([this, &call](const auto& specific) { this->handle(specific, call); }, request);
}

void Service::on_closed(Session& session) {
    matchmaker_.cancel(session);
    audience_.remove_everywhere(session);
    roster_.disconnect(session);
}

void Service::handle(const proto::Hello& request, const Call& call) {
    const auto name = checked_name(request.name);
    if (request.protocol != proto::protocol_version) {
        call.refuse(
            {ErrorCode::unsupported_protocol, fmt::format("This server speaks protocol {}.", proto::protocol_version)});
    } else if (call.session().is_identified()) {
        call.refuse({ErrorCode::bad_request, "This connection has already said hello."});
    } else if (request.token) {
        call.refuse({ErrorCode::bad_token, "This server does not resume players. Say hello without a token."});
    } else if (!name) {
        call.refuse(name.error());
    } else {
        call.session().identify(roster_.connect({.id = chance_.player_id(), .name = *name}, call.session()));
        call.accept(
            {.player = call.session().player(), .token = chance_.token(), .features = {{"cancel_seek", "unwatch"}}});
    }
}

void Service::handle(const proto::Create& request, const Call& call) {
    Decision opening = open_invitation(request, call.session().player(), chance_);
    if (!opening) return call.refuse(opening.error());
    hall_.open(std::move(*opening), [call](const auto& room) {
        room ? call.accept({.game = (*room)->match().code()}) : call.refuse(room.error());
    });
}

void Service::handle(const proto::Seek& request, const Call& call) {
    matchmaker_.seek(request, call);
}

void Service::handle(const proto::CancelSeek& /*request*/, const Call& call) {
    matchmaker_.cancel(call.session());
    call.accept();
}

void Service::handle(const proto::Join& request, const Call& call) {
    in_room(request.game, call, [this, call](Room& room) {
        const PlayerInfo& player = call.session().player();
        const bool returning = room.match().color_of(player.id).has_value();
        room.submit(TakeSeat{player}, call.arrival(),
                    [this, call, returning, &match = room.match()](const auto& refusal) {
                        if (refusal) return call.refuse(*refusal);
                        call.accept({.game = match.code(), .color = match.color_of(call.session().player().id)});
                        if (returning) send_full_state(match, call.session());
                    });
    });
}

void Service::handle(const proto::Watch& request, const Call& call) {
    if (audience_.games_watched_by(call.session()) >= most_watched_games) {
        return call.refuse(
            {ErrorCode::rate_limited, fmt::format("A connection may watch {} games at once.", most_watched_games)});
    }
    in_room(request.game, call, [this, call](Room& room) {
        audience_.add_spectator(room.match().code(), call.session());
        call.accept();
        send_full_state(room.match(), call.session());
    });
}

void Service::handle(const proto::Unwatch& request, const Call& call) {
    audience_.remove_spectator(request.game, call.session());
    call.accept();
}

void Service::handle(const proto::PlayMove& request, const Call& call) {
    submit(request.game, PlayMove{.player = call.session().player().id, .typed = request.move, .seen = request.rev},
           call);
}

void Service::handle(const proto::Resign& request, const Call& call) {
    submit(request.game, Resign{call.session().player().id}, call);
}

void Service::handle(const proto::GetPgn& request, const Call& call) {
    in_room(request.game, call, [call](Room& room) { call.accept({.pgn = pgn_of(room.match())}); });
}

void Service::handle(const proto::Ping& /*request*/, const Call& call) {
    call.accept();
}

void Service::in_room(const GameCode& game, const Call& call, std::function<void(Room&)> action) {
    hall_.enter(game, [call, action = std::move(action)](const auto& room) {
        room ? action(**room) : call.refuse(room.error());
    });
}

void Service::submit(const GameCode& game, Command command, const Call& call) {
    in_room(game, call, [call, command = std::move(command)](Room& room) {
        room.submit(command, call.arrival(),
                    [call](const auto& refusal) { refusal ? call.refuse(*refusal) : call.accept(); });
    });
}

void Service::send_full_state(const Match& match, Session& session) {
    session.send(proto::encode(state_of(match, Detail::full, scheduler_.now().instant)));
}

}  // namespace chess::server
