#pragma once

#include <optional>
#include <vector>

#include "common/puzzles/puzzle_finder.hpp"
#include "proto/analysis/requests.hpp"
#include "server/domain/match/match.hpp"
#include "server/domain/puzzles/kept_puzzle.hpp"

namespace chess::server {

/// Why that game cannot be analysed, if it cannot.
std::optional<Refusal> objection_to_analysing(const Match& match);

/// The work on one finished game: a look at each position, and then a search for puzzles in its people's mistakes. It
/// runs no engine: it says what to search, and takes the answers.
class AnalysisRun {
public:
    static constexpr Millis time_per_position{150};
    /// For any search, and so the most that one holds an engine from the computer.
    static constexpr Millis longest_search{600};

    struct OwnPuzzle {
        PlayerId player;
        KeptPuzzle kept;
    };

    /// There must be no objection to it.
    explicit AnalysisRun(const Match& match);

    /// Nothing when it has finished.
    std::optional<Search> next_search() const;
    void take(const Evaluation& evaluation);

    /// Below 100, which is for when the report is stored.
    int percent_done() const;

    /// From then on these two may be asked, even if the search for puzzles is cut short.
    bool has_report() const { return analysis_.is_complete(); }
    proto::GameReport report() const;
    std::vector<OwnPuzzle> puzzles(WallTime due) const;

private:
    GameCode code_;
    Game game_;
    ByColor<std::optional<PlayerId>> people_;
    GameAnalysis analysis_;
    std::optional<PuzzleFinder> finder_;
    int searches_for_puzzles_ = 0;
};

}  // namespace chess::server
