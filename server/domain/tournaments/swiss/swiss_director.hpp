#pragma once

#include "server/domain/tournaments/rounds_director.hpp"

namespace chess::server::tournaments {

/// A set number of rounds, each between those who have scored alike. Anyone may enter late, with no points.
class SwissDirector final : public RoundsDirector {
public:
    using RoundsDirector::RoundsDirector;

    int rounds() const override { return tournament().terms().rounds.value_or(1); }
    PairingSystem system() const override { return PairingSystem::swiss; }

private:
    static constexpr int most_half_point_byes = 2;

    int most_entrants() const override;
    Ruling admit(EntrantNumber entrant) const override;
    Ruling grant_bye(const Entrant& entrant, const AskBye& wish) const override;
    PairingJob pairing_job() const override;
    RoundResult odd_one_out() const override { return RoundResult::pairing_bye; }
    RoundResult absence(const Entrant& entrant, int round) const override;
};

}  // namespace chess::server::tournaments
