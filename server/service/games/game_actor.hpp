#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>

#include "server/domain/match/referee.hpp"
#include "server/service/ports/ports.hpp"

namespace chess::server {

/// The one owner of a match. It takes commands in order, with one commit in flight, and lets nothing be seen before
/// it is stored: `match()` is always what the store holds.
class GameActor {
public:
    class Host {
    public:
        virtual ~Host() = default;

        /// Called before a command is queued, so that the host can stop time first if the server has been frozen.
        virtual void check_for_stall() = 0;

        virtual MatchContext context_of(const Match& match, const Moment& now) const = 0;

        /// Gives those who are seated in a new game the names and ratings that they have now.
        virtual void introduce_players(Changes& opening) const = 0;

        /// The events have been stored and applied.
        virtual void on_changed(GameActor& room, const Events& events) = 0;

        /// The first events of the next game have been stored, in one commit with this game's last.
        virtual void on_rematch(const Append& opening) = 0;

        /// Time has been stopped.
        virtual void on_paused(GameActor& room) = 0;

        /// The room has no more work. It may not be destroyed from within this call.
        virtual void on_idle(GameActor& room) = 0;
    };

    /// Gets the refusal, or nothing once the command has taken effect.
    using Done = std::function<void(const std::optional<Refusal>&)>;

    GameActor(Match match, Host& host, const Ports& ports);

    const Match& match() const { return match_; }
    bool is_idle() const { return jobs_.empty(); }

    /// Each connection has one request in flight, which bounds the queue.
    void submit(Command command, const Moment& arrival, Done done);

    /// Stops time as of `since`, if seconds count in this game, and tells the host.
    void pause(const Moment& since, Instant until);

    /// Sets the timer for whatever is due next. To be called when a player comes or goes, which can change that.
    void watch_the_time();

private:
    /// How soon the timer may try the store again after a failure.
    static constexpr std::chrono::seconds retry_interval{1};

    struct Job {
        Command command;
        Moment arrival;
        Done done;
    };

    void work();
    void commit(Changes changes, bool finishes_job);
    void on_stored();
    void on_store_failed();
    void finish_job(const std::optional<Refusal>& refusal);

    Match match_;
    Host& host_;
    const Ports& ports_;
    std::unique_ptr<Timer> timer_;
    Instant retry_at_;
    std::vector<Append> in_flight_;
    std::list<Job> jobs_;  ///< The first is under way.
};

}  // namespace chess::server
