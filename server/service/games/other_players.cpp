#include "server/service/games/other_players.hpp"

namespace chess::server {
namespace {

std::optional<Refusal> refusal_for_block(const Session& asker, const PlayerInfo& other, bool has_blocked_asker) {
    if (asker.blocks(other.id))
        return Refusal{ErrorCode::not_allowed, "You have blocked " + other.name + ". Unblock them to play them."};
    if (has_blocked_asker) return Refusal{ErrorCode::not_allowed, other.name + " is not available for a game."};
    return std::nullopt;
}

}  // namespace

std::optional<Refusal> block_between(const Session& asker, const Session& other) {
    return refusal_for_block(asker, other.player(), other.blocks(asker.player().id));
}

void OtherPlayers::with_named(const std::string& name, const AnyCall& call,
                              std::function<void(const PlayerInfo&)> then) const {
    const std::string wanted(text::trim(name));
    if (const auto online = players_.online_as(wanted)) return then(*online);
    store_.read([wanted](const Records& records) { return records.players.account_named(wanted); },
                [wanted, call, then = std::move(then)](const std::optional<PlayerRecord>& account) {
                    if (account && !account->banned && text::folded(account->player.name) == text::folded(wanted))
                        return then(account->player);
                    call.refuse({ErrorCode::no_such_player,
                                 "No account, and no guest who is online, is called " + text::quoted(wanted) + "."});
                },
                call.if_unavailable());
}

void OtherPlayers::unless_blocked(const PlayerInfo& other, const AnyCall& call, std::function<void()> then) const {
    const PlayerId& asker = call.session().player().id;
    const auto go_on = [other, call, then = std::move(then)](bool has_blocked_asker) {
        if (const auto refusal = refusal_for_block(call.session(), other, has_blocked_asker))
            return call.refuse(*refusal);
        then();
    };
    if (const auto& sessions = players_.sessions_of(other.id); !sessions.empty())
        return go_on(sessions.front()->blocks(asker));
    store_.read([who = other.id, asker](const Records& records) { return records.blocks.has_blocked(who, asker); },
                go_on, call.if_unavailable());
}

}  // namespace chess::server
