#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/model/index/game_index.hpp"
#include "proto/messages.hpp"

namespace chess::client {

/// Which server the client is for. Offline, it is a private one.
enum class ServerKind : std::uint8_t { online, offline, none };

struct Outgoing {
    std::int64_t id;
    proto::Request request;
    Millis delay{};
};

struct Exit {
    bool failed = false;
    std::string message;  ///< Printed once the terminal has been given back.
};

/// Why a file was not saved.
struct SaveFailure {
    bool exists = false;
    std::string cause;
};

// These three carry their handlers, as a request does. Call one through `Controller::resume`.

struct SaveFile {
    std::string path;
    std::string content;
    bool may_overwrite = false;
    std::function<void(const std::optional<SaveFailure>&)> on_done;
};

struct OpenFile {
    std::string path;
    std::function<void(const std::string& name, std::shared_ptr<GameSource>)> on_opened;
    std::function<void(GameIndex::Batch)> on_batch;  ///< For as long as the source is kept.
};

/// Work that is too long for the loop.
struct Job {
    std::function<void()> work;  ///< It may run on another thread, so it touches only what it holds.
    std::function<void()> on_done;
};

/// What the controller wants done in the world.
struct Effects {
    std::vector<Outgoing> requests;
    std::optional<Millis> reconnect_after;
    bool bell = false;
    std::optional<std::string> copy;  ///< For the clipboard.
    std::optional<SaveFile> save;
    std::optional<OpenFile> open;
    std::vector<Job> jobs;
    std::optional<ServerKind> move_to;
    std::optional<Exit> exit;
};

}  // namespace chess::client
