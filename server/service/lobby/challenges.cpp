#include "server/service/lobby/challenges.hpp"

#include "server/domain/match/opening.hpp"

namespace chess::server {

void Challenges::issue(const proto::Challenge& request, const Call& call) {
    const std::string name(text::trim(request.name));
    if (const auto online = players_.online_as(name)) return issue_to(*online, request, call);
    ports_.store.read([name](const Records& records) { return records.players.account_named(name); },
                      [this, name, request, call](const std::optional<PlayerRecord>& account) {
                          if (account && !account->banned && text::folded(account->player.name) == text::folded(name))
                              return issue_to(account->player, request, call);
                          call.refuse({ErrorCode::no_such_player, "No account, and no guest who is online, is called " +
                                                                      text::quoted(request.name) + "."});
                      },
                      call.if_unavailable());
}

void Challenges::on_status(const Match& match) {
    const Opened& terms = match.terms();
    if (!terms.challenged || match.players().empty()) return;
    const PlayerId& player = terms.challenged->id;
    const proto::Challenged notice{.game = match.code(),
                                   .from = match.players().front(),
                                   .kind = {terms.time_control, terms.variant, terms.rated}};
    if (match.status() == Status::waiting) {
        waiting_.emplace(player, notice);
        return players_.tell(player, notice);
    }
    for (auto [next, end] = waiting_.equal_range(player); next != end; ++next) {
        if (next->second.game != match.code()) continue;
        next->second.open = false;
        players_.tell(player, next->second);
        waiting_.erase(next);
        return;
    }
}

void Challenges::brief(Session& session) const {
    for (auto [next, end] = waiting_.equal_range(session.player().id); next != end; ++next)
        session.send(proto::encode(next->second));
}

std::vector<GameCode> Challenges::awaiting(const PlayerId& player) const {
    std::vector<GameCode> games;
    for (auto [next, end] = waiting_.equal_range(player); next != end; ++next) games.push_back(next->second.game);
    return games;
}

void Challenges::issue_to(const PlayerInfo& challenged, const proto::Challenge& request, const Call& call) {
    const Session& session = call.session();
    Decision opening = open_challenge(request, session.player(), challenged, ports_.random);
    if (!opening) return call.refuse(opening.error());
    if (const auto objection = objection_to(challenged, request, session)) return call.refuse(*objection);
    throttle_.strike(session.player().id, call.arrival().instant);
    games_.open(std::move(*opening), call);
}

std::optional<Refusal> Challenges::objection_to(const PlayerInfo& challenged, const proto::Challenge& request,
                                                const Session& challenger) const {
    if (request.kind.clock && players_.sessions_of(challenged.id).empty()) {
        return Refusal{ErrorCode::not_allowed,
                       challenged.name + " is offline. Only an untimed challenge can wait for them."};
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
