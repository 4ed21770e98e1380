#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/engine/search/evaluation.hpp"
#include "common/engine/search/search.hpp"
#include "proto/analysis/requests.hpp"
#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// Another move in a position of an analysed game. It is good if it loses less than an inaccuracy does, against the
/// report's score.
class SecondTry {
public:
    static constexpr Millis search_time{300};

    /// The report must be of that game, and the ply one at which a move was made.
    static Result<SecondTry, Refusal> of(const Game& game, const proto::GameReport& report, int ply,
                                         std::string_view typed);

    /// There is one for the engine's own move, for the one that was played, and for one that ends the game.
    const std::optional<proto::TriedMove>& verdict_without_search() const { return verdict_; }

    Search search() const { return {.game = line_, .time = search_time}; }
    proto::TriedMove verdict_from(const std::optional<Advantage>& after_move) const;

private:
    SecondTry(PlayedLine line, Move move, const proto::JudgedPosition& before);

    PlayedLine line_;
    proto::ReplayPosition shown_;
    std::optional<Advantage> best_;
    std::optional<proto::TriedMove> verdict_;
};

}  // namespace chess::server
