#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "server/domain/match/match.hpp"

namespace chess::server {

/// Keeps an engine's help from one player's unfinished games against people. Only a finished game is ever analysed, but
/// one can be made as a copy, from a FEN or by playing the moves again.
///
/// While they play on the clock, they get no help at all. Otherwise they get none on a game that shares a late position
/// with one of theirs. Positions are compared by the board and the turn alone, whatever the variant or the rights.
class FairPlay {
public:
    /// A late position is at most so many plies old, or one move ahead.
    static constexpr int late_plies = 6;
    /// Before this ply, a position from the usual start is in countless games. It counts only where a game was set up
    /// in it or was left in it, as a copy is.
    static constexpr int common_plies = 8;

    /// Takes in one of the player's games. Any but one under way against a person is passed over.
    void protect(const Match& match, const PlayerId& player);

    /// Nothing if they may have an engine's view of that game, or of a puzzle's line.
    std::optional<Refusal> objection_to(const Game& game) const;

private:
    void protect_position(const Position& position, bool is_common);
    bool is_touched_by(const Game& game) const;

    bool is_on_the_clock_ = false;
    std::set<std::uint64_t> late_;
    std::set<std::uint64_t> common_;
};

}  // namespace chess::server
