#pragma once

#include <deque>
#include <map>
#include <string>

#include "server/domain/computer/computer_seat.hpp"
#include "server/service/computer/engine_slots.hpp"
#include "server/service/computer/fair_queue.hpp"
#include "server/service/games/active_games.hpp"

namespace chess::server {

/// Makes the computer's moves. Games wait their turn for an engine, address by address, and the more that wait the
/// shorter each search. It keeps nothing that the games do not say, so they go on after a restart.
///
/// The computer is charged for its search and not for the wait, which is the server's delay: its move is dated back,
/// and `WaitingMoves` keeps its flag up until that comes. So each of its turns must end, in a move or in `Withdraw`.
class ComputerMoves {
public:
    /// Searches are cut so that a move comes in about this time, but to no less than the shortest.
    static constexpr Millis intended_wait = std::chrono::seconds(2);
    static constexpr Millis shortest_search{20};

    /// With this many games waiting for each engine, no new one is begun.
    static constexpr int most_waiting = 256;

    /// After a failure of the engines or the store, a game rests this long. The engines get so many rounds on a move.
    static constexpr Millis rest = std::chrono::seconds(3);
    static constexpr int most_rounds = 3;

    ComputerMoves(const Ports& ports, EngineSlots& slots, ActiveGames& games, GameBroadcaster& broadcaster);

    /// To be called when any game has been loaded or has changed.
    void consider(const Match& match);
    /// Takes as many free engines as it has a use for.
    void start_searches();

    bool is_overloaded() const { return waiting_.size() >= most_waiting * ports_.engines.count(); }

private:
    /// A move that is waiting, being searched for or stored, or resting. A game has at most one, which bounds all here.
    struct Turn {
        Instant queued_at;
        Revision position = 0;  ///< Of the last search.
        int failed_rounds = 0;  ///< In that position.
    };

    /// Null unless the game is in memory, and the computer is to move in it now.
    GameActor* find_due(const GameCode& game) const;

    void enqueue(const Match& match);
    void search(const Match& match, Millis longest);
    void on_answer(const GameCode& game, const SearchResult& answer, Millis charged);
    void withdraw(GameActor& actor, std::string why);
    void put_to_rest(const GameCode& game);
    void end_rests();

    /// Forgets the turn, and begins another if one is due by now.
    void finish(const GameCode& game);

    /// The moment at which a command of the computer's counts as having come.
    Moment dated(const Match& match, Millis charged) const;
    Instant now() const { return ports_.scheduler.now().instant; }

    const Ports& ports_;
    EngineSlots& slots_;
    ActiveGames& games_;
    GameBroadcaster& broadcaster_;
    std::map<GameCode, Turn> turns_;
    FairQueue<std::string, GameCode> waiting_;
    std::deque<std::pair<Instant, GameCode>> resting_;  ///< Each until then.
    std::unique_ptr<Timer> start_timer_;
    std::unique_ptr<Timer> rest_timer_;
};

}  // namespace chess::server
