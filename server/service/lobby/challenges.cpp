#include "server/service/lobby/challenges.hpp"

#include "server/domain/match/opening.hpp"

namespace chess::server {
namespace {

proto::Challenged challenge_in(const Match& match) {
    const Opened& terms = match.terms();
    const PlayerInfo& challenger = match.players().front();
    proto::Challenged challenge{.game = match.code(),
                                .from = challenger,
                                .kind = {terms.time_control, terms.variant.name(), terms.rated, terms.days},
                                .color = match.color_of(challenger.id)};
    if (!is_usual_start(terms.start_fen, *terms.variant)) challenge.fen = terms.start_fen;
    return challenge;
}

}  // namespace

void Challenges::handle(const proto::Challenge& request, const Call<proto::CreateReply>& call) {
    const Variant* variant = access_.variant_for(request.kind, call);
    if (variant == nullptr || !access_.check_room_for_game(call)) return;
    access_.others().with_named(request.name, call, [this, request, variant, call](const PlayerInfo& challenged) {
        access_.others().unless_blocked(challenged, call, [this, challenged, request, variant, call] {
            issue_to(challenged, request, *variant, call);
        });
    });
}

void Challenges::handle(const proto::DeclineChallenge& request, const Call<>& call) {
    access_.submit(request.game, DeclineSeat{call.session().player().id, request.reason}, call);
}

void Challenges::on_status(const Match& match) {
    const Opened& terms = match.terms();
    if (!terms.challenged || match.players().empty()) return;
    const PlayerId& player = terms.challenged->id;
    const auto [first, end] = waiting_.equal_range(player);
    const auto known = std::find_if(first, end, [&](const auto& entry) { return entry.second.game == match.code(); });
    const bool is_open = match.status() == Status::waiting;
    if (is_open && known == end) {
        const proto::Challenged challenge = challenge_in(match);
        waiting_.emplace(player, challenge);
        tell(player, challenge);
    } else if (!is_open && known != end) {
        known->second.open = false;
        known->second.accepted = match.players().size() == 2;
        known->second.declined = match.was_declined();
        known->second.decline_reason = match.decline_reason();
        tell(player, known->second);
        waiting_.erase(known);
    }
}

std::vector<proto::Challenged> Challenges::waiting_for(const Session& session) const {
    std::vector<proto::Challenged> challenges;
    for (auto [next, end] = waiting_.equal_range(session.player().id); next != end; ++next) {
        const proto::Challenged& challenge = next->second;
        if (session.can_show(GameKind::asked_for(challenge.kind)) && !session.blocks(challenge.from.id))
            challenges.push_back(challenge);
    }
    return challenges;
}

void Challenges::brief(Session& session) const {
    for (const proto::Challenged& challenge : waiting_for(session)) session.tell(challenge);
}

void Challenges::withdraw_all(const PlayerId& player) {
    const auto end_with = [this](const GameCode& game, const Command& command) {
        GameActor* actor = games_.find(game);
        if (actor != nullptr && actor->match().status() == Status::waiting)
            actor->submit(command, ports_.scheduler.now());
    };
    for (const GameCode& game : players_.games_of(player)) end_with(game, Abort{player});
    for (auto [next, end] = waiting_.equal_range(player); next != end; ++next)
        end_with(next->second.game, DeclineSeat{player});
}

void Challenges::tell(const PlayerId& player, const proto::Challenged& challenge) const {
    players_.tell(player, challenge, GameKind::asked_for(challenge.kind));
}

void Challenges::issue_to(const PlayerInfo& challenged, const proto::Challenge& request, const Variant& variant,
                          const Call<proto::CreateReply>& call) {
    const Session& session = call.session();
    Decision opening = open_challenge(request, variant, session.player(), challenged, ports_.random);
    if (!opening) return call.refuse(opening.error());
    if (const auto objection = objection_to(challenged, request, session)) return call.refuse(*objection);
    throttle_.strike(session.player().id, call.arrival().instant);
    games_.open(counted_against(session.origin(), std::move(*opening)), call);
}

std::optional<Refusal> Challenges::objection_to(const PlayerInfo& challenged, const proto::Challenge& request,
                                                const Session& challenger) const {
    if (request.kind.clock && players_.sessions_of(challenged.id).empty()) {
        return Refusal{ErrorCode::not_allowed,
                       challenged.name + " is offline. Only a challenge without a clock can wait for them."};
    }
    if (request.kind.clock && !players_.is_present_for(challenged.id, GameKind::asked_for(request.kind))) {
        return Refusal{ErrorCode::not_allowed, challenged.name + "'s client does not know that variant."};
    }
    const PlayerId& from = challenger.player().id;
    const auto [first, end] = waiting_.equal_range(challenged.id);
    if (std::any_of(first, end, [&](const auto& entry) { return entry.second.from.id == from; })) {
        return Refusal{ErrorCode::not_allowed, challenged.name + " has not answered your last challenge yet."};
    }
    if (waiting_.count(challenged.id) >= most_waiting_for_one)
        return Refusal{ErrorCode::rate_limited, challenged.name + " has too many challenges waiting."};
    if (!challenger.origin().trusted && throttle_.is_blocked(from, ports_.scheduler.now().instant))
        return Refusal{ErrorCode::rate_limited, "Slow down: ten challenges in a minute."};
    return std::nullopt;
}

}  // namespace chess::server
