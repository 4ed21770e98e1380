#pragma once

#include "proto/tournaments/requests.hpp"
#include "server/domain/tournaments/director.hpp"

namespace chess::server::tournaments {

proto::TournamentSummary summary_of(const Director& director, const Context& context);

/// A tournament as one player may see it. It is valid while the tournament does not change.
class TournamentView {
public:
    TournamentView(const Director& director, const Standings& standings, const PlayerInfo& viewer)
        : director_(director),
          tournament_(director.tournament()),
          standings_(standings),
          viewer_(viewer.id),
          shows_real_names_(viewer.account || tournament_.is_published()) {}

    const Director& director() const { return director_; }
    const Standings& standings() const { return standings_; }

    proto::TournamentPage page(const proto::LookAtTournament& place, const Context& context) const;
    proto::ShownEntrant entrant(EntrantNumber number) const;
    proto::StandingsRow row(const Standing& standing) const;

    /// Of a round that has begun or is paired. Otherwise 0.
    int count_boards(int round) const;
    proto::ShownBoard board(BoardNumber number) const;

private:
    std::vector<proto::ShownEntrant> unpaired() const;

    const Director& director_;
    const Tournament& tournament_;
    const Standings& standings_;
    PlayerId viewer_;
    bool shows_real_names_;
};

}  // namespace chess::server::tournaments
