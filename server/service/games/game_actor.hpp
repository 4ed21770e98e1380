#pragma once

#include <memory>
#include <optional>

#include "server/domain/match/referee.hpp"
#include "server/service/core/reading_clock.hpp"
#include "server/service/core/stream_actor.hpp"
#include "server/service/games/game_stream.hpp"
#include "server/service/ports/ports.hpp"

namespace chess::server {

/// The one owner of a match: the referee decides its commands, and a timer wakes it when something is due.
///
/// Commands can reach it out of their order of arrival, since each may have waited in its session. So before time
/// ends the game, it looks for a move that came in time and is still on its way, and waits for that to be judged.
class GameActor final : public StreamActor<Command, Event> {
public:
    /// What a game needs from the rest of the service.
    class Host {
    public:
        virtual ~Host() = default;

        /// Called before a command is queued, so that the host can stop time first if the server has been frozen.
        virtual void check_for_stall() = 0;

        virtual MatchContext context_of(const Match& match, const Moment& now) const = 0;

        /// When the first move came that still waits in a session, and may be from the side to move.
        virtual std::optional<Instant> earliest_waiting_move(const Match& match) = 0;

        /// To be held while seconds count in the game.
        virtual ReadingClock::Watch watch_for_stalls() = 0;

        /// Gives those who are seated in a new game the names and ratings that they have now.
        virtual void introduce_players(Changes& opening) const = 0;

        /// The events have been stored and applied.
        virtual void on_changed(GameActor& actor, const Events& events) = 0;

        /// The first events of the next game have been stored, in one commit with this game's last.
        virtual void adopt(const NewGame& next) = 0;

        /// Time has been stopped.
        virtual void on_paused(GameActor& actor) = 0;

        /// The actor has no more work. It may not be destroyed from within this call.
        virtual void on_idle(GameActor& actor) = 0;

        /// The actor's match cannot be trusted. Nor may it be destroyed from within this call.
        virtual void on_broken(GameActor& actor) = 0;
    };

    GameActor(Match match, Host& host, const Ports& ports);

    const Match& match() const { return match_; }

    void submit(Command command, const Moment& arrival, Done done = [](const std::optional<Refusal>& /*refusal*/) {});

    /// Stops time as of `since`, if seconds count in this game or its move is due by now, and tells the host.
    void pause(const Moment& since, Instant until);

    /// Sets the timer for whatever is due next. To be called when a player comes or goes, which can change that.
    void watch_the_time();

private:
    /// How soon the timer may try again after a failure.
    static constexpr std::chrono::seconds retry_interval{1};

    /// How soon it looks again at a flag that waits for a move.
    static constexpr Millis recheck_interval{50};

    /// Takes the place of a ruling by which time has run out, if a move that came before it did is still waiting.
    std::optional<Decision> decide_before_waiting_move(const Command& command, const Moment& arrival);

    /// In a session, or in this actor's queue.
    std::optional<Instant> earliest_waiting_move() const;
    bool is_from_mover(const Command& command) const;
    void watch_for_stalls();

    Result<Proposal, Refusal> decide(const Command& command, const Moment& arrival) override;
    void apply(const Events& events) override;
    void tell(const Events& events) override;
    void on_store_failed(const Moment& arrival) override;
    void on_fault(std::string_view cause, bool is_broken) override;
    void on_idle() override;

    Match match_;
    Host& host_;
    const Ports& ports_;
    std::unique_ptr<Timer> timer_;
    Instant retry_at_;
    ReadingClock::Watch stall_watch_;
    std::unique_ptr<NewGame> rematch_;  ///< The latest that was proposed.
};

}  // namespace chess::server
