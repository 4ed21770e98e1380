#pragma once

#include <cstdint>
#include <string>

#include "common/openings/opening_book.hpp"
#include "common/pgn/record.hpp"
#include "proto/messages.hpp"
#include "server/domain/match/deadlines.hpp"

// A match as others are told of it.
namespace chess::server {

/// A full state adds the start and every move, so its size grows with the game.
enum class Detail : std::uint8_t { brief, full };

/// Only a correspondence game goes by the calendar.
proto::State state_of(const Match& match, Detail detail, Instant now, WallTime calendar = {});

/// A full state without the moves, the legal moves and the rules, so that many fit in one reply.
proto::State outline_of(const Match& match, const Moment& now);

/// What a state says of the opening. For a brief one that takes one look in the book, or none past its longest line.
std::optional<Opening> opening_in_state(const Game& game, Detail detail, const OpeningBook& book);

/// Nothing in an untimed game.
std::optional<proto::ClockReading> clock_of(const Match& match, Instant now);

proto::Presence presence_of(const Match& match, const MatchContext& context);

pgn::Record record_of(const Match& match, const OpeningBook& book);
std::string pgn_of(const Match& match, const OpeningBook& book = {});

/// As many positions as a reply may hold, from the one after that many plies. Refused if the game is shorter.
Result<proto::ReplayReply, Refusal> replay_of(const Game& game, int from, const OpeningBook& book = {});
/// The same with the clocks.
Result<proto::ReplayReply, Refusal> replay_of(const Match& match, int from, const OpeningBook& book);

/// The move must be legal in these two.
proto::LastMove written(Move move, const Position& before);
proto::ReplayPosition shown_after(const Position& before, Move move);

std::vector<std::string> legal_in_uci(const Position& position);

}  // namespace chess::server
