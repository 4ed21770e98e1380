#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/chess/position.hpp"

// The parts of a FEN that only some variants have. In the others these read and write nothing.
namespace chess {

/// What is wrong, as a phrase, or nothing.
using Flaw = std::optional<std::string>;

/// Each reads its part into the position, and takes it out of the text.
Flaw take_pockets(std::string_view& board_field, Position& position);
Flaw take_checks(std::vector<std::string_view>& fields, Position& position);

/// For a `~` after that square.
Flaw mark_promoted(std::optional<Square> square, Position& position);

/// "[Nqp]", and "3+3 " with its space.
std::string pockets_field(const Position& position);
std::string checks_field(const Position& position);

}  // namespace chess
