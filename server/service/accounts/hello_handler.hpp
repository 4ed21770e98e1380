#pragma once

#include <map>
#include <set>
#include <string>

#include "server/service/lobby/challenges.hpp"

namespace chess::server {

/// Why a player is not let in, or may not stay.
Refusal banned();

/// Lets connections in, finds out who they are, and sees them out.
class HelloHandler {
public:
    HelloHandler(const Ports& ports, const Limits& limits, ActivePlayers& players, ActiveGames& games,
                 const Challenges& challenges)
        : ports_(ports), limits_(limits), players_(players), games_(games), challenges_(challenges) {}

    /// What each greeting says of how to get here.
    void set_invite(proto::Invite invite) { invite_ = std::move(invite); }

    /// Counts a new connection, or says why there is no room for it.
    std::optional<Refusal> admit(const Session& session);

    /// Answers the call: as a new guest, or as the player whose token it is.
    void greet(const proto::Hello& hello, const Call& call);

    void see_out(Session& session);

    std::size_t size() const { return admitted_.size(); }

private:
    void enrol(const std::string& name, const proto::Hello& hello, const Call& call);
    void resume(const proto::Token& token, const proto::Hello& hello, const Call& call);
    void welcome(StoredPlayer stored, const proto::Token& token, const proto::Hello& hello, const Call& call);

    const Ports& ports_;
    const Limits& limits_;
    ActivePlayers& players_;
    ActiveGames& games_;
    const Challenges& challenges_;
    std::optional<proto::Invite> invite_;

    std::set<const Session*> admitted_;
    std::map<std::string, int> count_by_address_;
};

}  // namespace chess::server
