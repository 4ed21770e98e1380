#pragma once

#include <optional>

#include "server/domain/match/event_codec.hpp"
#include "server/service/ports/store.hpp"

namespace chess::server {

// A match as the store keeps it.

inline StreamName stream_of(const GameCode& game) {
    return StreamName(game.str());
}

/// The names of other streams start with a capital letter, which no code has.
inline bool is_game_stream(const StreamName& stream) {
    return stream.str().empty() || !text::is_upper(stream.str().front());
}

inline StoredEvent to_stored(const Event& event) {
    return {.at = event.at, .body = encode_change(event.change)};
}

/// Nothing if it is no event of a match.
std::optional<Event> from_stored(const StoredEvent& stored);

/// The first events of a game, under the code that was drawn for it.
struct NewGame {
    GameCode game;
    Events events;

    Append append() const;
};

/// Replays a game. The refusal says that there is no such game, or what is damaged.
Result<Match, Refusal> read_match(StreamReader& streams, const GameCode& game, Instant now);

/// Enters a result and changes the ratings. It belongs in the commit that ends the game: a game ends once, so they then
/// change exactly once.
void record_result(const GameResult& result, const Records& records);

}  // namespace chess::server
