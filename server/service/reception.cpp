#include "server/service/reception.hpp"

#include <array>

#include <fmt/core.h>
#include <sodium.h>

namespace chess::server {
namespace {

/// A token is long and random, so a quick hash without salt is enough.
TokenHash hash_of(const proto::Token& token) {
    std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(token.str().data()), token.str().size());
    std::array<char, digest.size() * 2 + 1> hex{};
    return TokenHash(sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size()));
}

std::vector<std::string> features() {
    return {"abort", "cancel_seek", "chat", "claim", "lobby", "offers", "presence", "spectators", "unwatch"};
}

}  // namespace

std::optional<Refusal> Reception::admit(const Session& session) {
    const Origin& origin = session.origin();
    if (std::ssize(admitted_) >= limits_.connections)
        return Refusal{ErrorCode::server_full, "The server is full. Try again later."};
    int& count = count_by_address_[origin.address];
    if (!origin.trusted && count >= limits_.connections_per_address) {
        return Refusal{ErrorCode::rate_limited,
                       fmt::format("One address may have {} connections at once.", limits_.connections_per_address)};
    }
    ++count;
    admitted_.insert(&session);
    return std::nullopt;
}

void Reception::greet(const proto::Hello& hello, const Call& call) {
    if (hello.protocol != proto::protocol_version) {
        return call.refuse(
            {ErrorCode::unsupported_protocol, fmt::format("This server speaks protocol {}.", proto::protocol_version)});
    }
    if (call.session().is_identified())
        return call.refuse({ErrorCode::bad_request, "This connection has already said hello."});
    if (hello.token) return resume(*hello.token, hello.heartbeat, call);
    const auto name = checked_name(hello.name);
    name ? enrol(*name, hello.heartbeat, call) : call.refuse(name.error());
}

void Reception::see_out(Session& session) {
    if (admitted_.erase(&session) == 0) return;
    if (--count_by_address_[session.origin().address] == 0) count_by_address_.erase(session.origin().address);
    roster_.disconnect(session);
    if (!roster_.sessions_of(session.player().id).empty()) return;
    if (const auto entry = online_.extract(session.player().id)) lobby_.remove(entry.mapped());
    hall_.on_attendance_changed(session.player().id);
}

void Reception::enrol(const std::string& name, bool heartbeat, const Call& call) {
    const PlayerInfo player{.id = ports_.chance.player_id(), .name = name};
    const proto::Token token = ports_.chance.token();
    ports_.store.commit({.player = NewPlayer{.player = player, .token = hash_of(token), .at = call.arrival().wall}},
                        [this, player, token, heartbeat, call](std::optional<StoreFailure> failure) {
                            failure ? call.refuse(storage_unavailable()) : welcome(player, token, heartbeat, call);
                        });
}

void Reception::resume(const proto::Token& token, bool heartbeat, const Call& call) {
    ports_.store.find_player(hash_of(token), [this, token, heartbeat, call](const Store::StoredPlayer& stored) {
        if (!stored) return call.refuse(storage_unavailable());
        if (const auto& player = *stored) return welcome(*player, token, heartbeat, call);
        call.refuse({ErrorCode::bad_token, "This server does not know that token. Say hello without one."});
    });
}

void Reception::welcome(const PlayerInfo& player, const proto::Token& token, bool heartbeat, const Call& call) {
    Session& session = call.session();
    if (!session.is_open()) return;
    session.identify(roster_.connect(player, session));
    if (heartbeat) session.start_heartbeat(ports_.chance);
    call.accept({.player = session.player(), .token = token, .features = features(), .invite = invite_});
    hall_.brief_on_own_games(session);
    if (roster_.sessions_of(player.id).size() > 1) return;
    online_[player.id] = lobby_.add(proto::LobbyList::players, {.players = {session.player()}});
    hall_.on_attendance_changed(player.id);
}

}  // namespace chess::server
