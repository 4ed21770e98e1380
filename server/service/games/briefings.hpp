#pragma once

#include <functional>
#include <list>
#include <memory>
#include <set>

#include "server/domain/match/match.hpp"
#include "server/service/core/session.hpp"

namespace chess::server {

/// Sends sessions that have said hello the full states of their games, in slices, as fast as each peer reads them. A
/// session's requests take effect meanwhile, but their replies follow the last state: clients know the end by that.
class Briefings {
public:
    /// Sends one game, if it is still in memory, and returns its `length_of`.
    using Brief = std::function<int(const GameCode&, Session&)>;

    Briefings(Scheduler& scheduler, Brief brief);

    /// In plies, or their like in bytes.
    static int length_of(const Match& match);

    /// The first slice goes at once, and is all that most players need.
    void start(Session& session, std::set<GameCode> games);

    /// Sends the game now to those who have yet to get it, since news of it is about to follow.
    void bring_forward(const GameCode& game);

    bool is_owed(const GameCode& game, const Session& session) const;

private:
    /// A slice ends at either. That is some 100 KiB at most, and one game.
    static constexpr int games_per_slice = 64;
    static constexpr int plies_per_slice = 8000;
    static constexpr int plies_per_house_piece = 600;  ///< For the longest description.

    /// How often a peer that is behind is looked at: the longer it has not read, the more seldom.
    static constexpr Millis shortest_wait{2};
    static constexpr Millis longest_wait{500};

    struct Briefing {
        std::shared_ptr<Session> session;
        std::set<GameCode> owed;
        Instant last_sent;
        Instant next_try;
    };

    void send_slice(Briefing& briefing);
    void go_on();

    Scheduler& scheduler_;
    Brief brief_;
    std::list<Briefing> under_way_;  ///< At most one for each connection.
    std::unique_ptr<Timer> timer_;
};

}  // namespace chess::server
