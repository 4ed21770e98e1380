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

/// Black's move has its number after a mark that stands apart, as "$1" does in a file.
enum class Marks : std::uint8_t { attached, apart };

/// In reading order. Each comment is what `edit` makes of it, and is left out if that is nothing.
std::vector<Phrase> phrases_of(const MoveTree& tree, const std::function<std::string(const std::string&)>& edit,
                               Marks marks = Marks::attached);

/// A comment less what is meant for programs, such as [%clk 0:05:00]. The prefix can narrow that down.
std::string without_commands(std::string_view comment, std::string_view prefix = "[%");

/// What is said between a move and the next of its line, outside variations: on one line, and without commands.
std::string remarks_on(const MoveTree& tree, MoveTree::Id id);

}  // namespace chess::pgn
