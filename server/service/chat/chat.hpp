#pragma once

#include "server/service/core/throttle.hpp"
#include "server/service/games/game_access.hpp"

namespace chess::server {

/// Talk about a game. Its players hear each other and its spectators hear each other, so nobody can be prompted.
/// Nothing is stored or logged.
class Chat {
public:
    Chat(GameBroadcaster& broadcaster, GameAccess& access) : broadcaster_(broadcaster), access_(access) {}

    void handle(const proto::Say& request, const Call<>& call);
    static void handle(const proto::Mute& request, const Call<>& call);

private:
    /// Returns the refusal, if there is one.
    std::optional<Refusal> say(const Match& match, Session& speaker, const std::string& text, Instant now);

    GameBroadcaster& broadcaster_;
    GameAccess& access_;
    Throttle<PlayerId> throttle_{5, std::chrono::seconds(10)};
};

}  // namespace chess::server
