#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/error.hpp"
#include "proto/state.hpp"

// What a server sends: replies and events. docs/protocol.md gives the meanings.
namespace chess::proto {

/// A request took effect. Which fields are there depends on the request.
struct Ok {
    static constexpr std::string_view type = "ok";
    std::optional<PlayerInfo> player;
    std::optional<Token> token;
    std::optional<std::vector<std::string>> features;
    std::optional<GameCode> game;
    std::optional<Color> color;
    std::optional<std::string> pgn;

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("token", self.token);
        field("features", self.features);
        field("game", self.game);
        field("color", self.color);
        field("pgn", self.pgn);
    }
};

using Notice = std::variant<Ok, Error, State>;

}  // namespace chess::proto
