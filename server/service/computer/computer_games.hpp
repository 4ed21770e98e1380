#pragma once

#include "server/service/core/session.hpp"

namespace chess::server {

/// Answers the request for a game against the computer, on a server that has no engine.
class ComputerGames {
public:
    static void handle(const proto::PlayComputer& /*request*/, const Call<proto::CreateReply>& call) {
        call.refuse({ErrorCode::not_allowed, "This server has no chess engine, so the computer does not play here."});
    }
};

}  // namespace chess::server
