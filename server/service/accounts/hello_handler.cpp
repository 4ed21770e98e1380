#include "server/service/accounts/hello_handler.hpp"

#include <array>

#include <fmt/core.h>
#include <fmt/format.h>

#include "server/service/accounts/tokens.hpp"

namespace chess::server {
namespace {

std::vector<std::string> features() {
    return {"abort", "accounts", "cancel_seek", "challenge", "chat",       "claim",  "history",
            "lobby", "offers",   "presence",    "ratings",   "spectators", "unwatch"};
}

proto::Registration registration_under(const Limits& limits) {
    if (limits.registration_closed) return proto::Registration::closed;
    return limits.club_code.empty() ? proto::Registration::open : proto::Registration::club_code;
}

Refusal no_guests() {
    return {ErrorCode::login_required, "This server takes no guests. Log in, or register."};
}

}  // namespace

Refusal banned() {
    return {ErrorCode::banned, "The operator has banned you from this server."};
}

void HelloHandler::handle(const proto::Hello& hello, const Call<proto::HelloReply>& call) {
    if (hello.protocol != proto::protocol_version) {
        return call.refuse(
            {ErrorCode::unsupported_protocol, fmt::format("This server speaks protocol {}.", proto::protocol_version)});
    }
    if (call.session().is_identified())
        return call.refuse({ErrorCode::bad_request, "This connection has already said hello."});
    if (hello.token) return resume(*hello.token, hello, call);
    if (limits_.refuse_guests) return call.refuse(no_guests());
    const auto name = checked_name(hello.name);
    if (!name) return call.refuse(name.error());
    enrol(*name, hello, call);
}

void HelloHandler::on_closed(Session& session) {
    players_.disconnect(session);
    if (players_.sessions_of(session.player().id).empty()) games_.on_connectivity_changed(session.player().id);
}

void HelloHandler::enrol(const std::string& name, const proto::Hello& hello, const Call<proto::HelloReply>& call) {
    const PlayerInfo player{.id = ports_.random.player_id(), .name = name};
    const proto::Token token = ports_.random.token();
    ports_.store.edit(
        [player, hash = hash_of(token), now = call.arrival().wall](const Records& records) {
            records.players.add_guest(player, now);
            records.players.add_token(player.id, hash, now);
            return StoredPlayer::look_up({.player = player}, records);
        },
        [this, token, hello, call](const StoredPlayer& stored) { welcome(stored, token, hello, call); },
        call.if_unavailable());
}

void HelloHandler::resume(const proto::Token& token, const proto::Hello& hello, const Call<proto::HelloReply>& call) {
    ports_.store.read(
        [hash = hash_of(token)](const Records& records) {
            const auto record = records.players.holder_of(hash);
            return record ? std::optional(StoredPlayer::look_up(*record, records)) : std::nullopt;
        },
        [this, token, hello, call](const std::optional<StoredPlayer>& stored) {
            if (stored) return welcome(*stored, token, hello, call);
            call.refuse({ErrorCode::bad_token, "This server does not know that token. Say hello without one."});
        },
        call.if_unavailable());
}

void HelloHandler::welcome(StoredPlayer stored, const proto::Token& token, const proto::Hello& hello,
                           const Call<proto::HelloReply>& call) {
    Session& session = call.session();
    PlayerInfo& player = stored.record.player;
    if (!session.is_open()) return;
    if (const auto unfit = session.unfit_for_secrets(); unfit && player.account) return call.refuse(*unfit);
    if (stored.record.banned) return call.refuse(banned());
    if (limits_.refuse_guests && !player.account) {
        session.set_token(hash_of(token));  // So that registering keeps the guest's games.
        return call.refuse(no_guests());
    }

    player.bot = hello.bot;
    session.identify(players_.connect(stored, session), hash_of(token));
    if (hello.heartbeat) session.start_heartbeat(ports_.random);
    call.accept({.player = session.player(),
                 .token = token,
                 .features = features(),
                 .invite = invite_,
                 .registration = registration_under(limits_)});
    games_.brief_on_own_games(session);
    challenges_.brief(session);
    if (players_.sessions_of(player.id).size() == 1) games_.on_connectivity_changed(player.id);
}

}  // namespace chess::server
