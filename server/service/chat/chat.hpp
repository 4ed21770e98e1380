#pragma once

#include "server/service/chat/chat_rules.hpp"
#include "server/service/games/game_access.hpp"

namespace chess::server {

/// Talk about a game. Its players hear each other and its spectators hear each other, so nobody can be prompted.
/// Nothing is logged, and only a report stores any of it.
class Chat {
public:
    Chat(GameBroadcaster& broadcaster, GameAccess& access, ChatRules& rules)
        : broadcaster_(broadcaster), access_(access), rules_(rules) {}

    void handle(const proto::Say& request, const Call<>& call);
    static void handle(const proto::Mute& request, const Call<>& call);

private:
    /// Returns the refusal, if there is one.
    std::optional<Refusal> say(const Match& match, const proto::Say& line, const AnyCall& call);

    GameBroadcaster& broadcaster_;
    GameAccess& access_;
    ChatRules& rules_;
};

}  // namespace chess::server
