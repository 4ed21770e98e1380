#pragma once

#include "server/service/computer/computer_moves.hpp"
#include "server/service/games/game_access.hpp"

namespace chess::server {

/// Starts games against the computer, while there is room for them and the engines keep up.
class ComputerGames {
public:
    ComputerGames(Random& random, ActiveGames& games, const GameAccess& access, const ComputerMoves& moves)
        : random_(random), games_(games), access_(access), moves_(moves) {}

    void handle(const proto::PlayComputer& request, const Call<proto::CreateReply>& call);

private:
    Random& random_;
    ActiveGames& games_;
    const GameAccess& access_;
    const ComputerMoves& moves_;
};

}  // namespace chess::server
