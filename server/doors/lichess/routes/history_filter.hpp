#pragma once

#include <optional>
#include <string>

#include "proto/game/state.hpp"
#include "proto/history/records.hpp"
#include "server/domain/vocabulary.hpp"
#include "server/doors/http/parameters.hpp"

namespace chess::server::lichess {

/// Which of a player's games an export is to have. A game is dated by when it was opened, which is its `createdAt`.
class HistoryFilter {
public:
    HistoryFilter(Parameters& parameters, PlayerId owner);

    bool admits(const proto::GameSummary& game) const;

    /// Of a game that is under way, from its outline.
    bool admits(const proto::State& game) const;

    /// Then so are all that ended before it.
    bool is_too_old(const proto::GameSummary& game) const { return game.finished_at < since_; }

private:
    PlayerId owner_;
    WallTime since_;
    WallTime until_;  ///< The first time that is too late.
    std::optional<std::string> opponent_;
    std::optional<bool> rated_;
    std::optional<std::string> perfs_;  ///< With commas between them.
    std::optional<Color> color_;
};

}  // namespace chess::server::lichess
