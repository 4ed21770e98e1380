#pragma once

#include "server/service/audience.hpp"
#include "server/service/throttle.hpp"

namespace chess::server {

/// Talk about a game. Its players hear each other and its spectators hear each other, so nobody can be prompted.
/// Nothing is stored or logged.
class Chat {
public:
    explicit Chat(Audience& audience) : audience_(audience) {}

    /// Returns the refusal, if there is one.
    std::optional<Refusal> say(const Match& match, Session& speaker, const std::string& text, Instant now);

private:
    Audience& audience_;
    Throttle<PlayerId> throttle_{5, std::chrono::seconds(10)};
};

}  // namespace chess::server
