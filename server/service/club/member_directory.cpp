#include "server/service/club/member_directory.hpp"

#include <fmt/format.h>

#include "server/domain/club/main_rating.hpp"
#include "server/domain/club/texts.hpp"
#include "server/service/club/act_author.hpp"
#include "server/service/club/edit_or_refuse.hpp"
#include "server/service/club/named_player.hpp"
#include "server/service/ports/club_records.hpp"

namespace chess::server {
namespace {

/// With its names as they are to be stored.
Result<proto::RenameMember, Refusal> checked_renaming(proto::RenameMember request) {
    if (!request.new_name && !request.real_name)
        return Refusal{ErrorCode::bad_request, R"(Give a "new_name", a "real_name" or both.)"};
    if (request.new_name) {
        const auto name = checked_account_name(*request.new_name);
        if (!name) return name.error();
        request.new_name = *name;
    }
    if (request.real_name) {
        const auto name = checked_real_name(*request.real_name);
        if (!name) return name.error();
        request.real_name = *name;
    }
    return request;
}

std::optional<Refusal> clash_of(const std::string& name, const PlayerInfo& member, bool allow_look_alike,
                                const Records& records) {
    const auto owner = records.players.account_named(name);
    if (!owner || owner->player.id == member.id) return std::nullopt;
    const std::string& taken = owner->player.name;
    if (is_same_name(taken, name))
        return Refusal{ErrorCode::name_taken, "There is an account called " + taken + " already."};
    if (allow_look_alike) return std::nullopt;
    return Refusal{ErrorCode::name_taken,
                   fmt::format("{} looks like {}, who has an account. Allow a look-alike to use it.", name, taken)};
}

Result<StoredPlayer, Refusal> rename_member(PlayerRecord member, const proto::RenameMember& request,
                                            const ActAuthor& author, const Records& records) {
    PlayerInfo& player = member.player;
    if (request.new_name && request.new_name != player.name) {
        const std::string& name = *request.new_name;
        if (auto clash = clash_of(name, player, request.allow_look_alike, records)) return *clash;
        records.members.rename(player.id, name);
        author.record(records, fmt::format("renamed {} to {}", player.name, name));
        player.name = name;
    }
    if (request.real_name && request.real_name != member.real_name.value_or("")) {
        member.real_name = request.real_name->empty() ? std::nullopt : request.real_name;
        records.players.set_real_name(player.id, member.real_name);
        author.record(records,
                      (member.real_name ? "changed the real name of " : "removed the real name of ") + player.name);
    }
    return StoredPlayer::look_up(std::move(member), records);
}

}  // namespace

void MemberDirectory::handle(const proto::ListMembers& request, const Call<proto::MemberList>& call) {
    struct Listing {
        std::vector<StoredPlayer> members;
        std::optional<std::string> next;
    };
    store_.read(
        [after = request.after.value_or("")](const Records& records) {
            const auto page = records.members.members_after(after, proto::MemberList::most_members,
                                                            MemberRepository::Among::everyone);
            Listing found{.next = page.next};
            for (const PlayerRecord& record : page.members)
                found.members.push_back({.record = record, .ratings = records.results.ratings_of(record.player.id)});
            return found;
        },
        [this, call](const Listing& listing) {
            proto::MemberList reply{.next = listing.next};
            for (const StoredPlayer& stored : listing.members) reply.members.push_back(describe(stored, call));
            call.accept(std::move(reply));
        },
        call.if_unavailable());
}

void MemberDirectory::handle(const proto::RenameMember& request, const Call<>& call) {
    const auto checked = checked_renaming(request);
    if (!checked) return call.refuse(checked.error());
    edit_or_refuse(
        store_, call,
        [renaming = *checked, named = NamedPlayer(request.name, players_),
         author = ActAuthor::of(call)](const Records& records) -> Result<StoredPlayer, Refusal> {
            const auto member = named.find_account(records);
            if (!member) return member.error();
            return rename_member(*member, renaming, author, records);
        },
        [this, call](const StoredPlayer& renamed) {
            players_.update(renamed);
            call.accept();
        });
}

proto::Member MemberDirectory::describe(const StoredPlayer& stored, const AnyCall& call) {
    const PlayerRecord& record = stored.record;
    const WallTime now = call.arrival().wall;
    proto::Member member{.player = players_.introduce(record.player, std::nullopt),
                         .organiser = record.organiser,
                         .online = !players_.sessions_of(record.player.id).empty()};
    const auto is_shown = [&](const Category& category) { return call.session().can_show(GameKind::of(category)); };
    if (const auto shown = main_rating_of(stored.ratings, is_shown)) {
        member.player.rating = shown->rating.shown_at(now);
        member.category = shown->category;
    }
    add_what_they_play(member, call.session());
    if (call.session().player().account) {
        member.real_name = record.real_name;
        member.last_visit = member.online ? now : std::max(record.last_visit, visits_.unstored(record.player.id));
    }
    if (call.session().is_organiser()) {
        member.invited = record.is_invited();
        member.banned = record.banned;
        member.silenced = record.silence && record.silence->holds_at(now);
    }
    return member;
}

void MemberDirectory::add_what_they_play(proto::Member& member, const Session& asker) {
    for (const GameCode& game : players_.games_of(member.player.id)) {
        const GameActor* actor = games_.find(game);
        // A game of days a move does not keep anyone busy.
        if (actor == nullptr || actor->match().status() != Status::active || actor->match().terms().days) continue;
        member.playing = true;
        if (games_.is_listed(game) && asker.can_show(GameKind::of(actor->match().terms()))) member.game = game;
    }
}

}  // namespace chess::server
