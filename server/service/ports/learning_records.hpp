#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/domain/puzzles/kept_puzzle.hpp"
#include "server/service/ports/records.hpp"

// The part of the records that players learn from: reports on games, and puzzles.
namespace chess::server {

/// The engine's report on each game that has one, as a text that no adapter reads.
class AnalysisRepository {
public:
    virtual ~AnalysisRepository() = default;

    virtual std::optional<std::string> report_on(const GameCode& game) = 0;
    virtual void set_report(const GameCode& game, const std::string& report) = 0;
};

/// The puzzles that the operator has imported, all of standard chess. There may be millions, and no call reads them
/// all.
class PuzzleRepository {
public:
    /// Ratings are told apart in steps of this.
    static constexpr int rating_step = 50;

    struct Wanted {
        int rating = 0;
        std::optional<std::string> theme;
        std::optional<PlayerId> unseen_by;
        std::uint32_t luck = 0;  ///< Chooses among those that fit equally well.
    };

    virtual ~PuzzleRepository() = default;

    /// Each replaces any that has its id. Throws `std::invalid_argument` for one of another variant.
    virtual void add_puzzles(std::span<const Puzzle> batch) = 0;
    /// One of those nearest to the rating, however far that is.
    virtual std::optional<Puzzle> nearest(const Wanted& wanted) = 0;

    virtual int count() = 0;
    /// The commonest first.
    virtual std::vector<proto::ThemeCount> themes(int most) = 0;
};

/// What each player has done with puzzles. It all goes with the guest or the account.
class TrainingRepository {
public:
    /// One more pushes out the one that has been solved most often, and of those the one that was due first.
    static constexpr int most_kept = 500;
    /// One more pushes out the oldest.
    static constexpr int most_seen = 10'000;

    /// As much of a kept puzzle as it takes to choose one.
    struct Entry {
        std::string id;
        VariantName variant;
        WallTime due;
    };

    virtual ~TrainingRepository() = default;

    /// A new player's, if they have none.
    virtual PlayerRating rating_of(const PlayerId& player) = 0;
    virtual void set_rating(const PlayerId& player, const PlayerRating& rating) = 0;

    /// The one that is due first comes first.
    virtual std::vector<Entry> schedule_of(const PlayerId& player) = 0;
    virtual std::optional<KeptPuzzle> kept(const PlayerId& player, const std::string& id) = 0;
    /// Replaces any that has its id.
    virtual void keep(const PlayerId& player, const KeptPuzzle& kept) = 0;
    virtual void retire(const PlayerId& player, const std::string& id) = 0;

    virtual bool has_seen(const PlayerId& player, const std::string& id) = 0;
    /// Says whether it is the first time.
    virtual bool mark_seen(const PlayerId& player, const std::string& id) = 0;
};

}  // namespace chess::server
