#pragma once

#include <cstdint>
#include <string>

#include "common/pgn/record.hpp"
#include "proto/messages.hpp"
#include "server/domain/match/deadlines.hpp"

// A match as others are told of it.
namespace chess::server {

/// A full state adds the start and every move, so its size grows with the game.
enum class Detail : std::uint8_t { brief, full };

/// Only a correspondence game goes by the calendar.
proto::State state_of(const Match& match, Detail detail, Instant now, WallTime calendar = {});

/// Nothing in an untimed game.
std::optional<proto::ClockReading> clock_of(const Match& match, Instant now);

proto::Presence presence_of(const Match& match, const MatchContext& context);

pgn::Record record_of(const Match& match);
std::string pgn_of(const Match& match);

/// As many positions as a reply may hold, from the one after that many plies. Refused if the game is shorter.
Result<proto::ReplayReply, Refusal> replay_of(const Game& game, int from);

}  // namespace chess::server
