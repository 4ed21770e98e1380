#pragma once

#include <optional>
#include <string>
#include <variant>

#include "server/domain/vocabulary.hpp"

// What can be asked of a match. The service, not the client, says which player asks.
namespace chess::server {

struct TakeSeat {
    PlayerInfo player;
};

struct PlayMove {
    PlayerId player;
    std::string typed;
    std::optional<Revision> seen;  ///< The revision at which the player chose the move.
};

struct Resign {
    PlayerId player;
};

using Command = std::variant<TakeSeat, PlayMove, Resign>;

}  // namespace chess::server
