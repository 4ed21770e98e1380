#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/requests.hpp"

namespace chess::client {

struct Outgoing {
    std::int64_t id;
    proto::Request request;
};

struct Exit {
    bool failed = false;
    std::string message;  ///< Printed once the terminal has been given back.
};

/// What the controller wants done in the world.
struct Effects {
    std::vector<Outgoing> requests;
    std::optional<Millis> reconnect_after;
    bool bell = false;
    std::optional<Exit> exit;
};

}  // namespace chess::client
