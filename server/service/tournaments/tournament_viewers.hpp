#pragma once

#include <map>
#include <set>

#include "proto/tournaments/requests.hpp"
#include "server/service/core/session.hpp"

namespace chess::server::tournaments {

/// Who looks at which page of which tournament. They are sent it again after a change: at most twice a second, a few
/// in each turn of the loop, and never while they have yet to read the last.
class TournamentViewers {
public:
    using Show = std::function<void(Session&, const proto::LookAtTournament&)>;

    TournamentViewers(Scheduler& scheduler, Show show);

    /// In place of whatever the session looked at.
    void add(Session& session, const proto::LookAtTournament& place);

    /// Returns what it was looking at.
    std::optional<proto::TournamentCode> remove(Session& session);

    bool has_any(const proto::TournamentCode& tournament) const { return sessions_.contains(tournament); }
    void on_changed(const proto::TournamentCode& tournament);

private:
    static constexpr Millis interval{500};
    static constexpr int slice = 4;

    void begin_round();
    void show_next_slice();
    void plan_round();

    Scheduler& scheduler_;
    Show show_;
    std::map<Session*, proto::LookAtTournament> places_;
    std::map<proto::TournamentCode, std::set<Session*>> sessions_;
    std::set<proto::TournamentCode> changed_;
    std::set<Session*> owed_;    ///< In the round that is under way.
    std::set<Session*> behind_;  ///< Left for the next.
    Instant last_round_;
    bool is_showing_ = false;
    std::unique_ptr<Timer> timer_;
};

}  // namespace chess::server::tournaments
