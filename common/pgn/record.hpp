#pragma once

#include "common/chess/game.hpp"
#include "common/pgn/move_tree.hpp"

namespace chess::pgn {

/// A game's tag pairs, in the order in which they were first set.
class Tags {
public:
    using Pair = std::pair<std::string, std::string>;

    /// Replaces any value that the tag had.
    void set(std::string_view name, std::string value);

    /// Letter case does not matter in the name.
    std::optional<std::string> find(std::string_view name) const;
    std::string value_or(std::string_view name, std::string_view otherwise) const;

    const std::vector<Pair>& pairs() const { return pairs_; }

private:
    std::vector<Pair> pairs_;
};

/// One game of a PGN file.
struct Record {
    Tags tags;
    MoveTree moves;
    std::string marker;      ///< The result after the moves, only if the Result tag says something else.
    std::string postscript;  ///< A comment after the result.

    /// Result and Termination come from the game.
    static Record of(const Game& game, Tags tags);
};

}  // namespace chess::pgn
