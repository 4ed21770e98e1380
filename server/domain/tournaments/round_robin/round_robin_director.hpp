#pragma once

#include "server/domain/tournaments/rounds_director.hpp"

namespace chess::server::tournaments {

/// All play all, once or twice, by the Berger tables. The numbers are given out by rating when round 1 is paired. One
/// who is away forfeits, and a latecomer can have only the spare number of an odd field.
class RoundRobinDirector final : public RoundsDirector {
public:
    using RoundsDirector::RoundsDirector;

    int rounds() const override;
    PairingSystem system() const override { return PairingSystem::round_robin; }

private:
    int most_entrants() const override { return 30; }
    Ruling admit(EntrantNumber entrant) const override;
    Ruling pair_by_hand(const Seating& board) const override;
    std::vector<EntrantNumber> starting_order() const override;
    PairingJob pairing_job() const override;
    RoundResult odd_one_out() const override { return RoundResult::absent; }

    bool is_double() const { return tournament().terms().format == proto::TournamentFormat::double_round_robin; }
};

}  // namespace chess::server::tournaments
