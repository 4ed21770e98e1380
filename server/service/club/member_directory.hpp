#pragma once

#include "server/service/club/last_visits.hpp"
#include "server/service/games/active_games.hpp"

namespace chess::server {

/// The list of members, which shows each asker what they may know, and the members' names.
class MemberDirectory {
public:
    MemberDirectory(Store& store, ActivePlayers& players, ActiveGames& games, const LastVisits& visits)
        : store_(store), players_(players), games_(games), visits_(visits) {}

    void handle(const proto::ListMembers& request, const Call<proto::MemberList>& call);
    void handle(const proto::RenameMember& request, const Call<>& call);

private:
    proto::Member describe(const StoredPlayer& stored, const AnyCall& call);
    void add_what_they_play(proto::Member& member, const Session& asker);

    Store& store_;
    ActivePlayers& players_;
    ActiveGames& games_;
    const LastVisits& visits_;
};

}  // namespace chess::server
