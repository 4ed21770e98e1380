#pragma once

#include <stdexcept>
#include <string>

#include "common/notation/piece_letters.hpp"

namespace chess::client {

/// Carries out `review --list`, in constant memory. Returns false if a game was bad, which standard error then names.
/// Throws `std::runtime_error` if the file cannot be read or has no game.
bool list_games(const std::string& file, const std::string& encoding, const PieceLetters& letters);

}  // namespace chess::client
