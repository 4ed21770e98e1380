#pragma once

#include <functional>
#include <list>
#include <optional>

#include "server/domain/referee.hpp"
#include "server/service/scheduler.hpp"
#include "server/service/store.hpp"

namespace chess::server {

/// The one owner of a match. It takes commands in order, with one commit in flight, and lets nothing be seen before
/// it is stored: `match()` is always what the store holds.
class Room {
public:
    class Host {
    public:
        virtual ~Host() = default;

        /// The events have been stored and applied.
        virtual void on_changed(Room& room, const Events& events) = 0;

        /// The room has no more work. It may not be destroyed from within this call.
        virtual void on_idle(Room& room) = 0;
    };

    /// Gets the refusal, or nothing once the command has taken effect.
    using Done = std::function<void(const std::optional<Refusal>&)>;

    Room(Match match, Host& host, Store& store) : match_(std::move(match)), host_(host), store_(store) {}

    const Match& match() const { return match_; }
    bool is_idle() const { return jobs_.empty(); }

    /// Each connection has one request in flight, which bounds the queue.
    void submit(Command command, const Moment& arrival, Done done);

private:
    struct Job {
        Command command;
        Moment arrival;
        Done done;
    };

    void work();
    void commit(const Changes& changes);
    void finish_job(const std::optional<Refusal>& refusal);

    Match match_;
    Host& host_;
    Store& store_;
    std::list<Job> jobs_;  ///< The first is under way.
};

/// The changes as events of one moment.
Events stamped(const Changes& changes, WallTime at);

/// What a player is told when the store fails.
Refusal storage_unavailable();

}  // namespace chess::server
