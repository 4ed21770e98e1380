#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/pgn/record.hpp"

// What an annotator does to a game.

namespace chess::pgn {

/// Takes out a move and all that follows it. Any variation in its place goes on with the line. Other ids stay good.
void remove_line(MoveTree& tree, MoveTree::Id id);

/// The first move of the innermost variation that holds the move. Nothing on the main line.
std::optional<MoveTree::Id> start_of_variation(const MoveTree& tree, MoveTree::Id id);

/// Makes the variation that starts with this move the line from which it branched. The others keep their order.
void promote(MoveTree& tree, MoveTree::Id start);

/// Whether it says who stands better, as "+/-" does.
constexpr bool judges_the_position(Nag nag) {
    return nag >= Nag{10} && nag <= Nag{21};
}

/// Takes the mark off if the move has it. Otherwise it replaces any that would contradict it.
void toggle_mark(MoveTree::Node& node, Nag mark);

/// Why a tag cannot get that value, as a sentence. An empty value stands for removing it.
std::optional<std::string> obstacle_to_tag(const Tags& tags, std::string_view name, std::string_view value);

/// For a change that has no obstacle.
void change_tag(Record& record, std::string_view name, const std::string& value);

}  // namespace chess::pgn
