#include "server/service/games/game_access.hpp"

#include <fmt/format.h>

#include "server/domain/computer/computer_seat.hpp"
#include "server/service/lobby/invitation_evictor.hpp"

namespace chess::server {

void GameAccess::submit(const GameCode& game, Command command, const Call<>& call) {
    with_game(game, call, [call, command = std::move(command)](GameActor& actor) mutable {
        actor.submit(std::move(command), call.arrival(), [call](const auto& refusal) { call.answer(refusal); });
    });
}

void GameAccess::submit_rematch(const GameCode& game, const Command& command, const Call<>& call) {
    with_game(game, call, [this, game, command, call](GameActor& actor) {
        const Match& match = actor.match();
        const auto color = match.color_of(call.session().player().id);
        const auto opponent = color ? match.seats()[opposite(*color)] : std::nullopt;
        if (!opponent || match.status() != Status::finished || match.terms().tournament)
            return submit(game, command, call);  // To be refused.
        if (is_computer(opponent->id)) {
            if (check_room_against_computer(call, match.terms().opened_from)) submit(game, command, call);
            return;
        }
        if (!check_room(call, match.terms().opened_from)) return;
        others_.unless_blocked(*opponent, call, [this, id = opponent->id, game, command, call] {
            submit_unless_shut_out(id, game, command, call);
        });
    });
}

void GameAccess::submit_unless_shut_out(const PlayerId& opponent, const GameCode& game, const Command& command,
                                        const Call<>& call) {
    // The records are asked, since an offer outlives its game's time in memory, and a restart.
    store_.read([opponent](const Records& records) { return is_shut_out(opponent, records); },
                [this, game, command, call](bool is_gone) {
                    if (is_gone)
                        return call.refuse({ErrorCode::not_allowed, "Your opponent no longer plays on this server."});
                    submit(game, command, call);
                },
                call.if_unavailable());
}

bool GameAccess::check_room(const AnyCall& call, const std::optional<AddressTag>& address) const {
    const GameTally& tally = games_.tally();
    if (tally.in_progress() >= limits_.games ||
        tally.unfinished() >= limits_.games + InvitationEvictor::largest_excess) {
        call.refuse({ErrorCode::server_full, "The server has as many games as it can hold. Try again later."});
        return false;
    }
    if (address && !call.session().origin().trusted && tally.opened_from(*address) >= limits_.games_per_address) {
        call.refuse({ErrorCode::rate_limited,
                     fmt::format("One address may have opened {} unfinished games. Finish or abort one first.",
                                 limits_.games_per_address)});
        return false;
    }
    return check_room_for_player(call);
}

bool GameAccess::check_room_against_computer(const AnyCall& call, const std::optional<AddressTag>& address) const {
    if (!has_computer(engines_, limits_)) {
        call.refuse({ErrorCode::not_allowed, "This server has no chess engine, so the computer does not play here."});
        return false;
    }
    const auto refuse = [&](std::string_view who, int most) {
        call.refuse({ErrorCode::rate_limited,
                     fmt::format("{} may have {} unfinished games against the computer. Finish or resign one first.",
                                 who, most)});
        return false;
    };
    if (const Session& session = call.session(); !session.origin().trusted) {
        const GameTally& tally = games_.tally();
        if (tally.against_computer(session.player().id) >= limits_.computer_games_per_player)
            return refuse("A player", limits_.computer_games_per_player);
        if (address && tally.against_computer(*address) >= limits_.computer_games_per_address)
            return refuse("One address", limits_.computer_games_per_address);
    }
    return check_room(call, address);
}

bool GameAccess::check_room_for_player(const AnyCall& call) const {
    const Session& session = call.session();
    if (!session.origin().trusted && std::ssize(players_.games_of(session.player().id)) >= limits_.games_per_player) {
        call.refuse(
            {ErrorCode::rate_limited, fmt::format("A player may have {} unfinished games. Finish or abort one first.",
                                                  limits_.games_per_player)});
        return false;
    }
    return true;
}

bool GameAccess::may_try(const GameCode& game, const AnyCall& call) const {
    Session& session = call.session();
    if (!wrong_codes_.is_blocked(session.origin().address, call.arrival().instant) || knows_code(session, game))
        return true;
    call.refuse({ErrorCode::rate_limited, "Too many wrong game codes from your address. Wait a minute."});
    return false;
}

bool GameAccess::knows_code(Session& session, const GameCode& game) const {
    const PlayerId& player = session.player().id;
    if (players_.games_of(player).contains(game) || games_.is_listed(game) || broadcaster_.is_watching(game, session))
        return true;
    const GameActor* actor = games_.find(game);
    if (actor == nullptr || actor->match().status() != Status::waiting) return false;
    const auto& challenged = actor->match().terms().challenged;
    return challenged && challenged->id == player;
}

void GameAccess::load(const GameCode& game, const AnyCall& call, std::function<void(GameActor&)> action) {
    call.session().charge_wait_to_peer();
    games_.load(game, [this, call, action = std::move(action)](const auto& actor) {
        if (actor) {
            if (check_can_show(call, GameKind::of((*actor)->match().terms()))) action(**actor);
            return;
        }
        if (actor.error().code == ErrorCode::no_such_game)
            wrong_codes_.strike(call.session().origin().address, call.arrival().instant);
        call.refuse(actor.error());
    });
}

}  // namespace chess::server
