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

    const proto::PlayerId& id() const { return id_; }
    bool has_heartbeat() const { return has_heartbeat_; }
    const std::map<proto::GameCode, proto::State>& games() const { return games_; }
    const std::vector<proto::State>& told() const { return told_; }
    const std::vector<AcceptedMove>& accepted_moves() const { return accepted_; }

    /// What went wrong that needs no look at the store.
    const std::set<std::string>& complaints() const { return complaints_; }

private:
    void send(const proto::Request& request);
    void receive(std::string_view line);
    void on_accepted(const proto::Request& request, const proto::Ok& ok);
    void on_state(const proto::State& state);
    void look_for_a_game();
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
    std::set<std::string> complaints_;
};

}  // namespace chess::sim
