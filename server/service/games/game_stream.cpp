#include "server/service/games/game_stream.hpp"

#include <fmt/format.h>

namespace chess::server {

std::optional<Event> from_stored(const StoredEvent& stored) {
    auto change = decode_change(stored.body);
    return change ? std::optional(Event{.at = stored.at, .change = std::move(*change)}) : std::nullopt;
}

Append NewGame::append() const {
    Append first{.stream = stream_of(game)};
    for (const Event& event : events) first.events.push_back(to_stored(event));
    return first;
}

Result<Match, Refusal> read_match(StreamReader& streams, const GameCode& game, Instant now) {
    const auto damaged = [](std::string_view cause) {
        return Refusal{ErrorCode::unavailable, fmt::format("The record of that game is damaged: {}.", cause)};
    };
    const auto log = streams.events_of(stream_of(game));
    if (!log) return damaged("an event is missing");
    if (log->empty())
        return Refusal{ErrorCode::no_such_game, "There is no game with the code " + text::quoted(game.str()) + "."};
    Events events;
    for (const StoredEvent& stored : *log) {
        auto event = from_stored(stored);
        if (!event) return damaged("an event cannot be read");
        events.push_back(std::move(*event));
    }
    try {
        return Match::replay(game, events, now);
    } catch (const std::exception& flaw) {
        return damaged(flaw.what());
    }
}

void record_result(const GameResult& result, const Records& records) {
    const auto ratings_of = [&](const PlayerId& player) {
        const auto record = records.players.player(player);
        return record && record->player.account ? std::optional(records.results.ratings_of(player)) : std::nullopt;
    };
    for (const PlayerResult& one : settle(result, ratings_of)) records.results.add(one);
}

}  // namespace chess::server
