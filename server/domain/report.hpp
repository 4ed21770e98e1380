#pragma once

#include <cstdint>
#include <string>

#include "server/domain/match.hpp"

// A match as others are told of it.
namespace chess::server {

/// A full state adds the start and every move, so its size grows with the game.
enum class Detail : std::uint8_t { brief, full };

proto::State state_of(const Match& match, Detail detail, Instant now);

std::string pgn_of(const Match& match);

}  // namespace chess::server
