#include "server/service/club/blocks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/service/club/edit_or_refuse.hpp"
#include "server/service/club/named_player.hpp"

namespace chess::server {
namespace {

std::optional<Refusal> objection_to_block(const PlayerId& who, const PlayerId& whom, BlockRepository& blocks) {
    if (who == whom) return Refusal{ErrorCode::not_allowed, "You cannot block yourself."};
    if (std::ssize(blocks.blocked_by(who)) < proto::BlockList::most_players || blocks.has_blocked(who, whom))
        return std::nullopt;
    return Refusal{ErrorCode::not_allowed,
                   fmt::format("You can block {} players. Unblock one first.", proto::BlockList::most_players)};
}

/// A guest who has left can be named too, as the list of blocks has them.
std::optional<Refusal> unblock(const PlayerId& who, const NamedPlayer& named, const std::string& name,
                               const Records& records) {
    const auto other = named.find(records);
    if (other && records.blocks.has_blocked(who, other->player.id)) {
        records.blocks.remove(who, other->player.id);
        return std::nullopt;
    }
    for (const PlayerInfo& blocked : records.blocks.blocked_by(who)) {
        if (!is_same_name(blocked.name, text::trim(name))) continue;
        records.blocks.remove(who, blocked.id);
        return std::nullopt;
    }
    return other ? std::nullopt : std::optional(other.error());
}

std::optional<Refusal> block(const PlayerId& who, const NamedPlayer& named, const Records& records) {
    const auto other = named.find(records);
    if (!other) return other.error();
    auto objection = objection_to_block(who, other->player.id, records.blocks);
    if (!objection) records.blocks.add(who, other->player.id);
    return objection;
}

}  // namespace

void Blocks::handle(const proto::Block& request, const Call<>& call) {
    const PlayerId who = call.session().player().id;
    edit_or_refuse(
        store_, call,
        [who, request,
         named = NamedPlayer(request.name, players_)](const Records& records) -> Result<std::set<PlayerId>, Refusal> {
            if (auto refusal =
                    request.blocked ? block(who, named, records) : unblock(who, named, request.name, records))
                return *refusal;
            return ids_blocked_by(who, records);
        },
        [this, who, call](const std::set<PlayerId>& blocked) {
            for (Session* session : players_.sessions_of(who)) session->set_blocked(blocked);
            call.accept();
        });
}

void Blocks::handle(const proto::ListBlocked& /*request*/, const Call<proto::BlockList>& call) {
    store_.read([who = call.session().player().id](const Records& records) { return records.blocks.blocked_by(who); },
                [this, call](std::vector<PlayerInfo> blocked) {
                    for (PlayerInfo& player : blocked) player = players_.introduce(player, std::nullopt);
                    std::ranges::sort(blocked, {}, [](const PlayerInfo& one) { return text::lowercase(one.name); });
                    call.accept({std::move(blocked)});
                },
                call.if_unavailable());
}

}  // namespace chess::server
