#pragma once

#include <memory>

#include "server/domain/tournaments/commands.hpp"
#include "server/domain/tournaments/standings.hpp"
#include "server/domain/tournaments/tie_breaks/tie_breaks.hpp"

namespace chess::server::tournaments {

/// The rounds that have begun, as pairing programs and rating offices know them.
struct RoundsReport {
    Crosstable table;
    std::vector<EntrantNumber> order;  ///< Who has each starting number.
    PairingSystem system = PairingSystem::swiss;
};

/// The rules of one format: what may happen next in a tournament, and who leads it. It changes nothing itself.
///
/// The base class keeps the entry list and the results. A format says how it starts, pairs, scores and ends.
class Director {
public:
    /// The tournament must outlive it.
    explicit Director(const Tournament& tournament) : tournament_(tournament) {}
    virtual ~Director() = default;

    const Tournament& tournament() const { return tournament_; }

    Ruling decide(const Command& command, const Context& context) const;

    /// When `Wake` will next do something, if no game ends first.
    virtual std::optional<WallTime> next_due(const Context& context) const = 0;

    /// What a countdown counts to: the next start by the clock, or the end.
    virtual std::optional<WallTime> next_milestone(const Context& context) const = 0;

    /// In all, as far as is known.
    virtual int rounds() const = 0;
    virtual Standings standings() const = 0;

    /// An entrant's row of the crosstable, with opponents by their entrant's number.
    virtual std::vector<proto::CrosstableCell> cells_of(const Entrant& entrant) const = 0;

    /// Nothing for a format without rounds.
    virtual std::optional<RoundsReport> report() const { return std::nullopt; }

protected:
    static Refusal refuse(std::string why) { return {ErrorCode::not_allowed, std::move(why)}; }

    virtual int most_entrants() const = 0;

    /// What else it takes to admit one who is new or has been absent, or why it cannot be done.
    virtual Ruling admit(EntrantNumber /*entrant*/) const { return Changes{}; }
    virtual Ruling grant_bye(const Entrant& entrant, const AskBye& wish) const;
    virtual Ruling pair_next() const = 0;
    virtual Ruling pair_by_hand(const Seating& board) const = 0;
    virtual Ruling start_next() const = 0;
    virtual Ruling take(const TakePairing& pairing, const Context& context) const = 0;
    virtual Ruling end() const { return Changes{finished()}; }

    /// Called once `next_due` has come.
    virtual Ruling do_what_is_due(const Context& context) const = 0;

    /// Whether a pairing that is being worked out would be spoilt by other changes.
    virtual bool holds_still_to_pair() const = 0;

    Finished finished() const {
        return {.entrants = tournament_.count_taking_part(), .rounds = tournament_.rounds_begun()};
    }

private:
    Ruling on(const Enter& command, const Context& context) const;
    Ruling on(const SetAttendance& command, const Context& context) const;
    Ruling on(const AskBye& command, const Context& context) const;
    Ruling on(const PairNext& /*command*/, const Context& /*context*/) const { return pair_next(); }
    Ruling on(const StartNext& /*command*/, const Context& /*context*/) const { return start_next(); }
    Ruling on(const TakePairing& command, const Context& context) const { return take(command, context); }
    Ruling on(const PairByHand& command, const Context& context) const;
    Ruling on(const SetResult& command, const Context& context) const;
    Ruling on(const End& /*command*/, const Context& /*context*/) const { return end(); }
    Ruling on(const Publish& command, const Context& context) const;
    Ruling on(const Wake& command, const Context& context) const;

    Result<const Entrant*, Refusal> entrant_for(const Who& who) const;
    Ruling admit_with(Change first, EntrantNumber entrant) const;

    /// The result, and what it means for the attendance of those who forfeit, or turn out not to have.
    void score(BoardNumber number, const GameEnding& ending, Changes& changes) const;

    const Tournament& tournament_;
};

}  // namespace chess::server::tournaments
