#pragma once

#include "server/domain/tournaments/director.hpp"

namespace chess::server::tournaments {

/// For a set time, those who are free and online are paired. A win is worth 2 points and a draw 1, and twice that after
/// two wins running. A win after going berserk earns one more. Games that outlast the time do not count.
class ArenaDirector final : public Director {
public:
    using Director::Director;

    std::optional<WallTime> next_due(const Context& context) const override;
    std::optional<WallTime> next_milestone(const Context& context) const override;
    int rounds() const override { return 1; }
    Standings standings() const override;
    std::vector<proto::CrosstableCell> cells_of(const Entrant& entrant) const override;

private:
    /// Players are paired in waves, so that there is a choice of opponents. One that is full is followed at once by the
    /// next, with a gap in which the loop serves moves.
    static constexpr Millis wave_interval{1000};
    static constexpr Millis gap_after_full_wave{50};
    static constexpr std::size_t most_in_a_wave = 32;

    /// After a game: time to see how it ended, or to pause.
    static constexpr Millis rest{3000};

    /// It ends early at this many, which bounds its memory.
    static constexpr std::size_t most_games = 200'000;

    struct Score {
        int points = 0;
        int wins = 0;
        int wins_running = 0;

        bool is_on_a_streak() const { return wins_running >= 2; }

        /// Returns what the board was worth. One without a result, or a voided one, changes nothing.
        int add(const Board& board, EntrantNumber entrant);
    };

    int most_entrants() const override { return 2000; }
    Ruling pair_next() const override { return refuse("An arena pairs its players by itself."); }
    Ruling pair_by_hand(const Seating& /*board*/) const override { return pair_next(); }
    Ruling start_next() const override;
    Ruling take(const TakePairing& pairing, const Context& context) const override;
    Ruling do_what_is_due(const Context& context) const override;
    bool holds_still_to_pair() const override { return false; }

    Score score_of(const Entrant& entrant) const;
    std::optional<WallTime> ends_at() const;
    static bool is_around(const Entrant& entrant, const Context& context);
    bool is_free(const Entrant& entrant, const Context& context) const;
};

}  // namespace chess::server::tournaments
