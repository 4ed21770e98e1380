#pragma once

#include <map>
#include <set>

#include "world.hpp"

namespace chess::sim {

/// A player who does whatever comes to mind, and remembers all that the server says.
class Bot {
public:
    struct AcceptedMove {
        proto::GameCode game;
        proto::Revision seen;
        std::string uci;
    };

    /// A move, or the acceptance of an offer, and what became of it.
    struct Attempt {
        proto::GameCode game;
        std::optional<proto::Revision> seen;  ///< Only for a move.
        Millis arrived{};                     ///< In the server's socket.
        std::optional<Millis> answered;
        bool found_game_over = false;
    };

    Bot(World& world, bool has_heartbeat, std::vector<proto::GameCode>& invitations)
        : world_(world),
          luck_(world.timeline()),
          has_heartbeat_(has_heartbeat),
          wants_account_(luck_.percent(70)),
          invitations_(invitations) {}

    /// Connects, or does one random thing.
    void act();
    void stay_connected();
    void lose_connection();

    /// It sends other requests just ahead of its moves, and does not wait for the reply to `hello`.
    bool pipelines = false;

    /// It tries that early in any game, whether or not it may.
    bool goes_berserk = false;

    const proto::PlayerId& id() const { return id_; }
    bool has_heartbeat() const { return has_heartbeat_; }
    const std::map<proto::GameCode, proto::State>& games() const { return games_; }
    const std::vector<proto::State>& told() const { return told_; }
    const std::vector<AcceptedMove>& accepted_moves() const { return accepted_; }
    const std::map<std::int64_t, Attempt>& attempts() const { return attempts_; }

    /// What went wrong that needs no look at the store.
    const std::set<std::string>& complaints() const { return complaints_; }

private:
    void send(const proto::Request& request);
    void receive(std::string_view line);
    void on_accepted(const proto::Request& request, const proto::Ok& ok);
    void on_state(const proto::State& state);
    void look_for_a_game();
    void send_something_slow(const proto::GameCode& game);
    void play_in(const proto::State& state);

    World& world_;
    Timeline& luck_;
    bool has_heartbeat_;
    bool wants_account_;
    bool has_account_ = false;
    std::vector<proto::GameCode>& invitations_;
    Wire* wire_ = nullptr;
    bool greeted_ = false;
    proto::PlayerId id_;
    std::optional<proto::Token> token_;
    std::vector<proto::Request> sent_;  ///< By id.
    std::set<std::int64_t> answered_;
    std::optional<proto::PlayMove> last_move_;
    std::map<proto::GameCode, proto::State> games_;
    std::vector<proto::State> told_;
    std::vector<AcceptedMove> accepted_;
    std::map<std::int64_t, Attempt> attempts_;  ///< By id.
    std::set<std::string> complaints_;
};

}  // namespace chess::sim
