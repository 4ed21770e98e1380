#pragma once

#include <functional>

#include "common/pgn/move_tree.hpp"

namespace chess::pgn {

/// One piece of a game's text, for a file or a screen.
struct Phrase {
    enum class Kind : std::uint8_t { move, comment, open, close };

    Kind kind = Kind::move;
    std::string text;  ///< A move has its number where one is due, and no marks.
    MoveTree::Id node = MoveTree::root;
    int depth = 0;
};

/// In reading order. Each comment is what `edit` makes of it, and is left out if that is nothing.
std::vector<Phrase> phrases_of(const MoveTree& tree, const std::function<std::string(const std::string&)>& edit);

/// A comment less what is meant for programs, such as [%clk 0:05:00]. The prefix can narrow that down.
std::string without_commands(std::string comment, std::string_view prefix = "[%");

}  // namespace chess::pgn
