#pragma once

#include "server/service/core/throttle.hpp"
#include "server/service/games/game_broadcaster.hpp"

namespace chess::server {

/// Talk about a game. Its players hear each other and its spectators hear each other, so nobody can be prompted.
/// Nothing is stored or logged.
class Chat {
public:
    explicit Chat(GameBroadcaster& broadcaster) : broadcaster_(broadcaster) {}

    /// Returns the refusal, if there is one.
    std::optional<Refusal> say(const Match& match, Session& speaker, const std::string& text, Instant now);

private:
    GameBroadcaster& broadcaster_;
    Throttle<PlayerId> throttle_{5, std::chrono::seconds(10)};
};

}  // namespace chess::server
