#pragma once

#include <memory>

#include "server/domain/tournaments/tournament_view.hpp"
#include "server/service/core/stream_actor.hpp"
#include "server/service/games/active_games.hpp"
#include "server/service/tournaments/tournament_stream.hpp"

namespace chess::server::tournaments {

struct Order {
    Command command;
    std::optional<std::string> organiser;  ///< If it is an organiser's act, to be recorded with what it changes.
};

/// The one owner of a tournament: its director decides its commands, a timer wakes it when something is due, and its
/// pairings are worked out by the `Worker`.
///
/// A round and the first events of its games are one commit, so no round is paired twice and no game is missing. A
/// game's ending is its own stream's commit, and reaches the board in a later one. `catch_up` closes the gap that a
/// crash between the two leaves.
class TournamentActor final : public StreamActor<Order, Event>, public std::enable_shared_from_this<TournamentActor> {
public:
    /// It may be destroyed from within none of these.
    struct Handlers {
        std::function<void(TournamentActor&)> on_changed;
        std::function<void(TournamentActor&)> on_idle;
        std::function<void(TournamentActor&)> on_broken;  ///< Its tournament cannot be trusted.
    };

    struct Surroundings {
        const Ports& ports;
        const ActivePlayers& players;
        ActiveGames& games;
        WallTime up_since;
        Millis restart_grace;
        Handlers handlers;
    };

    TournamentActor(Tournament tournament, const Surroundings& surroundings);

    const Tournament& tournament() const { return tournament_; }
    GameKind kind() const { return GameKind::of(tournament_.variant()); }
    proto::TournamentSummary summary() const { return summary_of(*director_, context()); }
    TournamentView view_for(const PlayerInfo& viewer);
    Context context() const;

    /// `done` waits for any pairing that the command needs.
    void submit(Order order, Done done = [](const std::optional<Refusal>& /*refusal*/) {});

    /// To be called once it has been read from the store. It looks up the games of its boards.
    void catch_up();

    /// Any of its games, at any time and any number of times.
    void on_game_over(const Match& match, bool waiting_side_is_away);

private:
    static constexpr std::chrono::seconds retry_interval{1};

    Result<Proposal, Refusal> decide(const Order& order, const Moment& arrival) override;
    void apply(const Events& events) override;
    void tell(const Events& events) override;
    void on_store_failed(const Moment& arrival) override;
    void on_fault(std::string_view cause, bool is_broken) override;
    void on_idle() override;

    /// Gives the boards their codes.
    void draw_games(BoardsOpened& opened, BoardNumber first, WallTime at);
    void work_out(PairingJob job, const std::optional<std::string>& organiser, const Done& done);
    void take(const Result<TakePairing, std::string>& pairing, const std::optional<std::string>& organiser,
              const Done& done);
    void look_up_game(const GameCode& game);

    /// Ends the board's game if that goes on although the board has a result.
    void annul_game_of(const Board& board);
    void watch_the_time();
    Moment now() const { return surroundings_.ports.scheduler.now(); }

    Tournament tournament_;
    std::unique_ptr<Director> director_;
    const Surroundings& surroundings_;
    std::optional<Standings> standings_;  ///< Worked out when first asked for after a change.
    std::map<BoardNumber, GameEnding> endings_;
    std::vector<NewGame> new_games_;  ///< Of the latest proposal.
    PairingJob needed_job_;           ///< Of the latest ruling.
    bool is_pairing_ = false;
    bool must_catch_up_ = false;
    WallTime last_pairing_;
    std::size_t boards_from_last_pairing_ = 0;
    Instant retry_at_;
    std::unique_ptr<Timer> timer_;
};

}  // namespace chess::server::tournaments
