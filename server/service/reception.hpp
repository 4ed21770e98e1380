#pragma once

#include <map>
#include <set>
#include <string>

#include "server/service/hall.hpp"

namespace chess::server {

/// Lets connections in, finds out who they are, and sees them out.
class Reception {
public:
    Reception(const Ports& ports, const Limits& limits, Roster& roster, Hall& hall, Lobby& lobby)
        : ports_(ports), limits_(limits), roster_(roster), hall_(hall), lobby_(lobby) {}

    /// What each greeting says of how to get here.
    void set_invite(proto::Invite invite) { invite_ = std::move(invite); }

    /// Counts a new connection, or says why there is no room for it.
    std::optional<Refusal> admit(const Session& session);

    /// Answers the call: as a new guest, or as the player whose token it is.
    void greet(const proto::Hello& hello, const Call& call);

    void see_out(Session& session);

private:
    void enrol(const std::string& name, bool heartbeat, const Call& call);
    void resume(const proto::Token& token, bool heartbeat, const Call& call);
    void welcome(const PlayerInfo& player, const proto::Token& token, bool heartbeat, const Call& call);

    const Ports& ports_;
    const Limits& limits_;
    Roster& roster_;
    Hall& hall_;
    Lobby& lobby_;
    std::optional<proto::Invite> invite_;
    std::map<PlayerId, proto::EntryNumber> online_;
    std::set<const Session*> admitted_;
    std::map<std::string, int> count_by_address_;
};

}  // namespace chess::server
