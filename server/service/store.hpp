#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "common/base/result.hpp"
#include "server/domain/events.hpp"

namespace chess::server {

/// Events for the end of one game's log.
struct Append {
    GameCode game;
    Revision after = 0;  ///< The length of the log before them; 0 starts a new game.
    Events events;
};

enum class StoreFailure : std::uint8_t {
    code_taken,   ///< A new game's code belongs to an older one.
    unavailable,  ///< The store cannot be used just now.
};

/// Where games are kept. Operations take effect in the order in which they are asked for, and their callbacks run on
/// the event loop in that order, never from within the call.
class Store {
public:
    using Committed = std::function<void(std::optional<StoreFailure>)>;

    virtual ~Store() = default;

    /// Stores all of the appends or none.
    virtual void commit(std::vector<Append> appends, Committed done) = 0;

    /// Gives no events if there is no such game.
    virtual void load(GameCode game, std::function<void(Result<Events, StoreFailure>)> done) = 0;
};

}  // namespace chess::server
