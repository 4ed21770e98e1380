#include "server/service/accounts/hello_handler.hpp"

#include <array>

#include <fmt/core.h>
#include <fmt/format.h>

#include "server/domain/computer/computer_seat.hpp"
#include "server/service/accounts/api_token_edits.hpp"
#include "server/service/accounts/tokens.hpp"
#include "server/service/games/game_access.hpp"

namespace chess::server {
namespace {

std::vector<std::string> features(const Ports& ports, const Limits& limits) {
    std::vector<std::string> names{
        "abort",       "accounts", "cancel_seek",    "challenge",    "chat",     "claim",   "history",   "lobby",
        "offers",      "presence", "ratings",        "spectators",   "unwatch",  "replay",  "keys",      "settings",
        "tournaments", "club",     "correspondence", "watch_player", "variants", "puzzles", "api_tokens"};
    if (has_computer(ports.engines, limits)) names.emplace_back("computer");
    if (ports.engines.count() > 0) names.emplace_back("analysis");
    if (!ports.openings.empty()) names.emplace_back("openings");
    return names;
}

proto::Registration registration_under(const Limits& limits) {
    if (limits.registration_closed) return proto::Registration::closed;
    return limits.club_code.empty() ? proto::Registration::open : proto::Registration::club_code;
}

Refusal no_guests(const Limits& limits) {
    const proto::Registration registration = registration_under(limits);
    return {.code = ErrorCode::login_required,
            .message = registration == proto::Registration::closed
                           ? "This server takes no guests. Log in, or ask the operator for an account."
                           : "This server takes no guests. Log in, or register.",
            .registration = registration};
}

}  // namespace

void HelloHandler::handle(const proto::Hello& hello, const Call<proto::HelloReply>& call) {
    if (hello.protocol != proto::protocol_version) {
        return call.refuse(
            {ErrorCode::unsupported_protocol, fmt::format("This server speaks protocol {}.", proto::protocol_version)});
    }
    if (call.session().is_identified())
        return call.refuse({ErrorCode::bad_request, "This connection has already said hello."});
    if (call.session().origin().takes_api_tokens) return admit_by_api_token(hello, call);
    if (call.session().origin().ssh_key) return resume(ports_.random.token(), hello, call);
    if (hello.token) return resume(*hello.token, hello, call);
    enrol(hello, call);
}

void HelloHandler::on_closed(Session& session) {
    if (session.is_identified()) pruner_.on_seen(session.player());
    players_.disconnect(session);
    if (!session.origin().is_errand) games_.on_connectivity_changed(session);
}

void HelloHandler::enrol(const proto::Hello& hello, const Call<proto::HelloReply>& call) {
    if (limits_.refuse_guests) return call.refuse(no_guests(limits_));
    const auto name = checked_name(hello.name);
    if (!name) return call.refuse(name.error());
    const Origin& origin = call.session().origin();
    if (new_guests_.is_blocked(origin.address, call.arrival().instant) && !origin.trusted) {
        return call.refuse({ErrorCode::rate_limited,
                            fmt::format("One address may bring {} new guests in an hour. Try again later, or log in.",
                                        limits_.new_guests_per_hour)});
    }
    if (!origin.trusted) new_guests_.strike(origin.address, call.arrival().instant);
    pruner_.check_soon();
    const PlayerInfo player{.id = ports_.random.player_id(), .name = *name};
    const proto::Token token = ports_.random.token();
    ports_.store.edit(
        [player, hash = guest_credential(origin, token), now = call.arrival().wall](const Records& records) {
            // Two first visits with one key may have come at once.
            if (const auto known = records.players.holder_of(hash)) return StoredPlayer::look_up(*known, records);
            records.players.add_guest(player, now);
            records.players.add_token(player.id, hash, now);
            return StoredPlayer::look_up({.player = player}, records);
        },
        [this, token, hello, call](const StoredPlayer& stored) { welcome(stored, token, hello, call); },
        [this, call](const Refusal& why) {
            // Clients try again and again while the store fails, which must not use up their address's hour.
            if (const Origin& from = call.session().origin(); !from.trusted) new_guests_.pardon(from.address);
            call.refuse(why);
        });
}

void HelloHandler::resume(const proto::Token& token, const proto::Hello& hello, const Call<proto::HelloReply>& call) {
    const Origin& origin = call.session().origin();
    ports_.store.read(
        [first = account_credential(origin, token), second = guest_credential(origin, token)](const Records& records) {
            auto record = records.players.holder_of(first);
            if (!record && second != first) record = records.players.holder_of(second);
            return record ? std::optional(StoredPlayer::look_up(*record, records)) : std::nullopt;
        },
        [this, token, hello, call](const std::optional<StoredPlayer>& stored) {
            if (!stored && call.session().origin().ssh_key) return enrol(hello, call);
            if (!stored)
                return call.refuse(
                    {ErrorCode::bad_token, "This server does not know that token. Say hello without one."});
            pruner_.on_seen(stored->record.player);
            welcome(*stored, token, hello, call);
        },
        call.if_unavailable());
}

void HelloHandler::admit_by_api_token(const proto::Hello& hello, const Call<proto::HelloReply>& call) {
    using Holder = std::optional<std::pair<StoredPlayer, proto::Scopes>>;
    const proto::Token token = hello.token.value_or(proto::Token());
    ports_.store.read(
        [token](const Records& records) -> Holder {
            const auto holder = holder_of_api_token(records, token);
            if (!holder) return std::nullopt;
            return std::pair(StoredPlayer::look_up(holder->first, records), holder->second);
        },
        [this, token, hello, call](const Holder& holder) {
            if (!holder) return call.refuse({ErrorCode::bad_token, "This server does not know that API token."});
            welcome(holder->first, token, hello, call, holder->second);
        },
        call.if_unavailable());
}

void HelloHandler::welcome(StoredPlayer stored, const proto::Token& token, const proto::Hello& hello,
                           const Call<proto::HelloReply>& call, const std::optional<proto::Scopes>& scopes) {
    Session& session = call.session();
    const PlayerInfo& player = stored.record.player;
    if (!session.is_open()) return;
    if (const auto unfit = session.unfit_for_secrets(); unfit && player.account) return call.refuse(*unfit);
    if (stored.record.banned) return call.refuse(stored.record.ban.refusal());
    const TokenHash credential = (player.account ? account_credential : guest_credential)(session.origin(), token);
    if (limits_.refuse_guests && !player.account) {
        session.set_token(credential);  // So that registering keeps the guest's games.
        return call.refuse(no_guests(limits_));
    }

    // Offline, the computer is the client's, and comes as a guest under that name.
    if (!player.account && !limits_.offline && looks_like_computer(player.name)) stored.name_is_registered = true;
    session.set_abilities(ClientAbilities(hello));
    session.identify(players_.connect(stored, session, hello.bot), credential);
    if (hello.heartbeat) session.start_heartbeat(ports_.random);
    call.accept({.player = session.player(),
                 .token = token,
                 .features = features(ports_, limits_),
                 .invite = invite_,
                 .registration = registration_under(limits_),
                 .organiser = session.is_organiser(),
                 .variants = variants_.names(),
                 .scopes = scopes});
    if (session.origin().is_errand) return;
    on_welcome_(session);
    games_.brief_on_own_games(session);
    challenges_.brief(session);
    games_.on_connectivity_changed(session);
}

}  // namespace chess::server
