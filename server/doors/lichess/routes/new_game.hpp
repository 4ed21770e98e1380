#pragma once

#include <optional>
#include <string>

#include "proto/lobby/requests.hpp"
#include "server/doors/http/parameters.hpp"

namespace chess::server::lichess {

/// The game that a challenge or a seek asks for. What is wrong with it is left as the fault of the parameters.
struct NewGameWish {
    proto::Seek kind;
    proto::SeatChoice color = proto::SeatChoice::random;
    std::optional<std::string> fen;

    /// These differ in how the clock is given, and in that a seek has no position.
    static NewGameWish in_challenge(Parameters& parameters);
    static NewGameWish in_seek(Parameters& parameters);
};

}  // namespace chess::server::lichess
