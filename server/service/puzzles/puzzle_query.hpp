#pragma once

#include <optional>
#include <string>

#include "server/domain/analysis/fair_play.hpp"
#include "server/service/core/client_abilities.hpp"
#include "server/service/ports/learning_records.hpp"

namespace chess::server {

/// Finds puzzles for one player, without those that their client cannot show. It holds everything by value, so it may
/// run on a thread of the store's.
class PuzzleQuery {
public:
    struct Choice {
        std::optional<KeptPuzzle> puzzle;
        bool is_due = false;
        proto::ShownRating rating;  ///< The player's.
    };

    /// What else bears on a choice.
    struct Circumstances {
        FairPlay fair_play;
        std::string open_id;  ///< Of the puzzle that they leave for this one, if any.
        std::uint32_t luck = 0;
    };

    PuzzleQuery(PlayerId player, ClientAbilities abilities, WallTime now)
        : player_(std::move(player)), abilities_(abilities), now_(now) {}

    /// One that is due, else one that they have not seen, else any.
    Choice choose(const proto::NextPuzzle& request, const Circumstances& given, const Records& records) const;

    proto::PuzzleSummaryReply summary(const Records& records) const;

private:
    /// Of the starter puzzles, any of so many that are nearest in rating may come.
    static constexpr std::size_t starter_choices = 6;

    /// The due ones come round in turn, from the one after that which is open.
    std::optional<KeptPuzzle> next_due(const Circumstances& given, bool may_repeat, const Records& records) const;
    std::optional<KeptPuzzle> nearest(const PuzzleRepository::Wanted& wanted, const Records& records) const;
    const Puzzle* nearest_starter(const PuzzleRepository::Wanted& wanted, const Records& records) const;
    bool can_show(const std::string& variant) const { return abilities_.can_show(GameKind::of(VariantName(variant))); }

    PlayerId player_;
    ClientAbilities abilities_;
    WallTime now_;
};

}  // namespace chess::server
