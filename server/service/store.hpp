#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "common/base/result.hpp"
#include "server/domain/events.hpp"

namespace chess::server {

/// What is kept of a token: enough to know it again, and not enough to use it.
using TokenHash = Label<struct TokenHashTag>;

/// Events for the end of one game's log.
struct Append {
    GameCode game;
    Revision after = 0;  ///< The length of the log before them; 0 starts a new game.
    Events events;
};

struct NewPlayer {
    PlayerInfo player;
    TokenHash token;
    WallTime at;
};

/// What is stored together or not at all.
struct Commit {
    std::vector<Append> appends;
    std::optional<NewPlayer> player;
};

enum class StoreFailure : std::uint8_t {
    code_taken,   ///< A new game's code belongs to an older one.
    unavailable,  ///< The store cannot be used just now.
    unreadable,   ///< What is stored for this game is not a log of events.
};

/// Where games and players are kept. Callbacks run on the event loop, never from within the call. What a read gives
/// includes exactly the commits whose callbacks ran before its own.
///
/// A connection has one request in flight and a game one commit, which bounds the operations that can be waiting.
class Store {
public:
    using Committed = std::function<void(std::optional<StoreFailure>)>;
    using StoredGame = Result<Events, StoreFailure>;
    using StoredPlayer = Result<std::optional<PlayerInfo>, StoreFailure>;

    virtual ~Store() = default;

    /// Reports success only once the commit would survive a power cut.
    virtual void commit(Commit commit, Committed done) = 0;

    /// Gives no events if there is no such game.
    virtual void load(GameCode game, std::function<void(const StoredGame&)> done) = 0;
    virtual void find_player(TokenHash token, std::function<void(const StoredPlayer&)> done) = 0;

    /// For start-up, before any other use. This one blocks, and throws if the store cannot be read.
    virtual void for_each_unfinished(const std::function<void(const GameCode&, const StoredGame&)>& visit) = 0;
};

/// What a player is told when the store fails.
inline Refusal storage_unavailable() {
    return {ErrorCode::unavailable, "The server cannot save just now. Nothing is lost; try again shortly."};
}

}  // namespace chess::server
