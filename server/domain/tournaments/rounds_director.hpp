#pragma once

#include "server/domain/tournaments/crosstable.hpp"
#include "server/domain/tournaments/director.hpp"
#include "server/domain/tournaments/tie_breaks/tie_breaks.hpp"

namespace chess::server::tournaments {

/// An event of rounds: each is paired, may be changed by hand, begins, and is over when every board has a result.
class RoundsDirector : public Director {
public:
    using Director::Director;

    std::optional<WallTime> next_due(const Context& context) const final;
    std::optional<WallTime> next_milestone(const Context& context) const final;
    Standings standings() const final;
    std::vector<proto::CrosstableCell> cells_of(const Entrant& entrant) const final;
    std::optional<RoundsReport> report() const final { return RoundsReport{crosstable(), starting_order(), system()}; }

protected:
    /// The rounds that have begun. Its starting numbers are places in `starting_order`.
    Crosstable crosstable() const;
    virtual PairingSystem system() const = 0;

    /// Everyone who takes part, once.
    virtual std::vector<EntrantNumber> starting_order() const { return tournament().seeding(); }

    /// For the next round. Its `starts` is set by the caller.
    virtual PairingJob pairing_job() const = 0;

    /// What it is worth to be the odd one out, and to have no board at all in that round.
    virtual RoundResult odd_one_out() const = 0;
    virtual RoundResult absence(const Entrant& /*entrant*/, int /*round*/) const { return RoundResult::absent; }

    static Seatings seatings_of(const std::vector<Pair>& pairs, const std::vector<EntrantNumber>& order);

    Ruling pair_by_hand(const Seating& board) const override;

private:
    Ruling pair_next() const final { return pair_and(false); }
    Ruling start_next() const final;
    Ruling take(const TakePairing& pairing, const Context& context) const final;
    Ruling end() const final;
    Ruling do_what_is_due(const Context& context) const final;
    bool holds_still_to_pair() const final { return true; }

    bool is_played_out() const;
    int count_present() const;

    /// Why the next round cannot be paired or begun yet.
    std::optional<Refusal> too_early() const;
    Ruling pair_and(bool starts) const;

    /// Whoever has left since they were paired forfeits at once, and no game is opened for them.
    void begin(Seatings boards, Changes& changes) const;
};

}  // namespace chess::server::tournaments
