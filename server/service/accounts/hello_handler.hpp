#pragma once

#include <string>

#include "server/service/accounts/guest_pruner.hpp"
#include "server/service/lobby/challenges.hpp"

namespace chess::server {

/// Finds out who a session is, and brings it up to date with its games and challenges.
class HelloHandler {
public:
    /// `on_welcome` is told of a session just after its hello is answered.
    HelloHandler(const Ports& ports, const Limits& limits, const OfferedVariants& variants, ActivePlayers& players,
                 ActiveGames& games, const Challenges& challenges, std::function<void(Session&)> on_welcome)
        : ports_(ports),
          limits_(limits),
          variants_(variants),
          players_(players),
          games_(games),
          challenges_(challenges),
          on_welcome_(std::move(on_welcome)) {}

    /// What each greeting says of how to get here.
    void set_invite(proto::Invite invite) { invite_ = std::move(invite); }

    /// As a new guest, or as the player whose token it is.
    void handle(const proto::Hello& hello, const Call<proto::HelloReply>& call);

    /// Its player is away from each game that no other session of theirs can show.
    void on_closed(Session& session);

private:
    void enrol(const proto::Hello& hello, const Call<proto::HelloReply>& call);
    void resume(const proto::Token& token, const proto::Hello& hello, const Call<proto::HelloReply>& call);
    void admit_by_api_token(const proto::Hello& hello, const Call<proto::HelloReply>& call);
    void welcome(StoredPlayer stored, const proto::Token& token, const proto::Hello& hello,
                 const Call<proto::HelloReply>& call, const std::optional<proto::Scopes>& scopes = std::nullopt);

    const Ports& ports_;
    const Limits& limits_;
    const OfferedVariants& variants_;
    ActivePlayers& players_;
    ActiveGames& games_;
    const Challenges& challenges_;
    std::function<void(Session&)> on_welcome_;
    Throttle<std::string> new_guests_{static_cast<std::size_t>(limits_.new_guests_per_hour), std::chrono::hours(1)};
    GuestPruner pruner_{ports_, limits_, players_};
    std::optional<proto::Invite> invite_;
};

}  // namespace chess::server
