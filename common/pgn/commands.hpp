#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/base/time.hpp"

// What a comment holds for programs, such as [%clk 0:05:00], beside its words for people.

namespace chess::pgn {

/// What follows the name in the first such command: "0.35,18" for "eval".
std::optional<std::string_view> command_in(std::string_view comment, std::string_view name);

/// What the mover had left, by [%clk]. Parts of a second are dropped.
std::optional<Millis> clock_in(std::string_view comment);

/// The comment's commands, and then these words in place of its own. Nothing in the words becomes a command.
std::string reworded(std::string_view comment, std::string_view words);

}  // namespace chess::pgn
