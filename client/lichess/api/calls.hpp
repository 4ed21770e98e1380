#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/lichess/api/shapes.hpp"
#include "client/lichess/outside.hpp"
#include "proto/computer/requests.hpp"

// The requests of Lichess's API that the client makes, as values.
namespace chess::client::lichess::calls {

/// It is enough for every call here.
inline constexpr std::string_view play_scope = "board:play";

/// The most games that `playing` lists.
inline constexpr std::size_t most_playing = 50;

HttpRequest account();
HttpRequest user(std::string_view name);
HttpRequest playing();
HttpRequest event_stream();

/// The variant of each must have a key.
HttpRequest seek(const proto::Seek& kind);
HttpRequest challenge(const proto::Challenge& challenge);
HttpRequest challenge_computer(const proto::PlayComputer& game);

/// The verb is "accept", "decline" or "cancel".
HttpRequest about_challenge(const GameId& challenge, std::string_view verb);

HttpRequest game_stream(const GameId& game);

/// The deed is the rest of the path, such as "resign" or "move/e2e4".
HttpRequest in_game(const GameId& game, std::string_view deed);
HttpRequest chat(const GameId& game, const std::string& words);

HttpRequest game_as_json(const GameId& game);
HttpRequest game_as_pgn(const GameId& game);

/// Some of a player's finished games, the latest first.
struct GamePage {
    proto::PlayerId player;
    std::optional<proto::Bookmark> until;
    std::size_t count = 0;
    bool with_pgn = false;
};
HttpRequest games(const GamePage& page);

}  // namespace chess::client::lichess::calls
