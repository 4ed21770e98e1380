#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/model/model.hpp"
#include "proto/messages.hpp"

namespace chess::client {

struct Outgoing {
    std::int64_t id;
    proto::Request request;
    Millis delay{};
};

struct Exit {
    bool failed = false;
    std::string message;  ///< Printed once the terminal has been given back.
};

struct SaveFile {
    std::string path;
    std::string content;
    bool may_overwrite = false;
};

/// Why a file was not saved.
struct SaveFailure {
    bool exists = false;
    std::string cause;
};

/// What the controller wants done in the world.
struct Effects {
    std::vector<Outgoing> requests;
    std::optional<Millis> reconnect_after;
    bool bell = false;
    std::optional<SaveFile> save;
    std::optional<Venue> move_to;
    std::optional<std::string> file_to_review;
    std::optional<Shelf::Place> game_to_read;
    std::optional<Exit> exit;
};

}  // namespace chess::client
