#pragma once

#include <map>

#include "server/domain/puzzles/open_puzzle.hpp"
#include "server/service/analysis/fair_play_watch.hpp"
#include "server/service/puzzles/puzzle_query.hpp"

namespace chess::server {

/// Serves and referees puzzles, one at a time on each connection. A request works on a copy of the open one, which
/// takes its place only once what came of it is stored.
class PuzzleRequests {
public:
    PuzzleRequests(const Ports& ports, const FairPlayWatch& fair_play) : ports_(ports), fair_play_(fair_play) {}

    void on_closed(Session& session) { open_.erase(&session); }

    void handle(const proto::NextPuzzle& request, const Call<proto::PuzzleReply>& call);
    void handle(const proto::PuzzleMove& request, const Call<proto::PuzzleReply>& call);
    void handle(const proto::PuzzleHelp& request, const Call<proto::PuzzleReply>& call);
    void handle(const proto::GetPuzzleSummary& request, const Call<proto::PuzzleSummaryReply>& call);

private:
    /// What a reply says of the request, beside the puzzle.
    struct Remarks {
        std::optional<bool> was_right;
        std::optional<std::string> hint;
    };

    void open(const PuzzleQuery::Choice& choice, const Call<proto::PuzzleReply>& call);
    void present(const KeptPuzzle& source, bool is_rated, proto::ShownRating rating,
                 const Call<proto::PuzzleReply>& call);

    /// Refuses the call itself, and gives null, unless a puzzle is open and not over.
    const OpenPuzzle* find_or_refuse(const AnyCall& call) const;
    /// Stores the result first, if this step has decided it.
    void advance(const OpenPuzzle& before, const OpenPuzzle& next, const Remarks& remarks,
                 const Call<proto::PuzzleReply>& call);
    void answer(const OpenPuzzle& puzzle, const Remarks& remarks, const Call<proto::PuzzleReply>& call);

    const Ports& ports_;
    const FairPlayWatch& fair_play_;
    std::map<const Session*, OpenPuzzle> open_;
};

}  // namespace chess::server
