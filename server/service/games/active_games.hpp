#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "server/service/games/briefings.hpp"
#include "server/service/games/game_actor.hpp"
#include "server/service/games/game_broadcaster.hpp"
#include "server/service/games/game_tally.hpp"
#include "server/service/games/waiting_moves.hpp"
#include "server/service/lobby/game_listings.hpp"

namespace chess::server {

/// The games in memory: an actor for each unfinished one, and for a finished one while someone is asking about it.
class ActiveGames final : private GameActor::Host {
public:
    /// The actor is valid during the call. Work that is submitted to it keeps it so.
    using Visit = std::function<void(const Result<GameActor*, Refusal>&)>;

    struct Handlers {
        std::function<void(const Match&)> on_status;  ///< It has been opened or recovered, has started, or has ended.
        std::function<void(const Match&)> on_change;  ///< It has been recovered, or has new events of any kind.
    };

    /// The clock is the scheduler of the ports.
    ActiveGames(const Ports& ports, ReadingClock& clock, WaitingMoves& waiting_moves, const Limits& limits,
                ActivePlayers& players, GameBroadcaster& broadcaster, Lobby& lobby, Handlers handlers);

    /// Brings back the unfinished games, with time stopped. One that cannot be replayed is reported and left out.
    void recover();

    /// Stores a new game under a new code, and tells its players.
    void open(Changes changes, Visit visit);

    /// The same, and answers the call with the code.
    void open(Changes changes, const Call<proto::CreateReply>& call);

    /// Takes in a game whose first events another stream's commit has stored, and tells its players.
    void adopt(const NewGame& next) override;

    /// Null unless the game is in memory.
    GameActor* find(const GameCode& game);

    /// Finds the game, in the store if need be.
    void load(const GameCode& game, const Visit& visit);

    /// Sends one session all that there is to know of a game, if it can show it.
    void brief(const Match& match, Session& session) const;

    /// The same for each of its player's games, as fast as it reads.
    void brief_on_own_games(Session& session);

    /// The session has said hello, or has closed. That is news in those of its player's games that it alone can show.
    void on_connectivity_changed(const Session& session);

    /// The new count is told with the next pulse, however many have come and gone by then.
    void on_spectators_changed(const GameCode& game);

    /// For when the store is known to be out of reach. Each game goes on once it has been able to store that it does.
    void stop_clocks();

    /// Whether the lobby shows the game, so that its code is no secret.
    bool is_listed(const GameCode& game) const { return listings_.contains(game); }

    const GameTally& tally() const { return tally_; }
    std::size_t size() const { return actors_.size(); }
    std::int64_t moves_played() const { return moves_played_; }

private:
    /// The loop is known to run this often. A gap of `shortest_stall` means that the process or its machine was frozen.
    static constexpr std::chrono::seconds pulse_interval{1};
    static constexpr std::chrono::seconds shortest_stall{3};

    void check_for_stall() override;
    MatchContext context_of(const Match& match, const Moment& now) const override;
    std::optional<Instant> earliest_waiting_move(const Match& match) override {
        return waiting_moves_.earliest_in(match);
    }
    ReadingClock::Watch watch_for_stalls() override { return clock_.watch(); }
    void introduce_players(Changes& opening) const override;
    void on_changed(GameActor& actor, const Events& events) override;
    void on_paused(GameActor& actor) override;
    void on_idle(GameActor& actor) override;
    void on_broken(GameActor& actor) override;

    /// Takes in a game that was read from the store, with time stopped.
    GameActor& restore(Match match);
    void on_loaded(const GameCode& game, const Result<Match, Refusal>& match);
    GameActor& admit(Match&& match);

    /// Has the lobby and its players list the game as it is now, or no longer.
    void update_lists(const Match& match, bool is_live);
    void tell_spectator_counts();
    bool is_put_away(const GameCode& game) const { return limits_.offline && !broadcaster_.is_watched(game); }
    void on_calendar_jumped();
    void pause_if_put_away(GameActor& actor);
    void pause_if_mover_is_not_back(GameActor& actor);
    proto::Spectators spectators(const Match& match) const;
    proto::Presence presence(const Match& match, const Moment& now) const;
    Instant now() const { return ports_.scheduler.now().instant; }

    const Ports& ports_;
    ReadingClock& clock_;
    WaitingMoves& waiting_moves_;
    const Limits& limits_;
    ActivePlayers& players_;
    GameBroadcaster& broadcaster_;
    GameListings listings_;
    Handlers handlers_;
    std::unordered_map<GameCode, GameActor, GameCode::Hash> actors_;
    std::map<GameCode, std::vector<Visit>> loading_;  ///< Bounded as the store's reads and the connections are.
    GameTally tally_;
    std::set<GameCode> to_recount_;
    std::int64_t moves_played_ = 0;
    Briefings briefings_;
    Instant recovered_at_;
    Moment last_awake_;
    Instant::duration lost_when_awake_{};
    std::unique_ptr<Timer> pulse_;  ///< In real time.
};

}  // namespace chess::server
