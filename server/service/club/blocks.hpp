#pragma once

#include "server/service/accounts/active_players.hpp"

namespace chess::server {

/// Keeps each player's blocks. Chat, challenges and pairing ask the sessions, which have them by the time of the reply.
class Blocks {
public:
    Blocks(Store& store, ActivePlayers& players) : store_(store), players_(players) {}

    void handle(const proto::Block& request, const Call<>& call);
    void handle(const proto::ListBlocked& request, const Call<proto::BlockList>& call);

private:
    Store& store_;
    ActivePlayers& players_;
};

}  // namespace chess::server
