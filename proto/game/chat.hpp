#pragma once

#include <string>

#include "proto/core/request.hpp"

// Talk about a game.
namespace chess::proto {

struct Say {
    static constexpr std::string_view type = "chat";
    using Reply = Done;
    GameCode game;
    std::string text;
    bool to_spectators = false;  ///< A player's line goes to them, and not to the players.

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("text", self.text);
        field.if_set("to_spectators", self.to_spectators);
    }
};

struct Mute {
    static constexpr std::string_view type = "mute";
    using Reply = Done;
    bool muted = true;

    static void fields(auto& self, auto& field) { field.or_default("muted", self.muted); }
};

struct Said {
    static constexpr std::string_view type = "said";
    GameCode game;
    PlayerInfo from;
    std::string text;
    bool among_players = true;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("from", self.from);
        field("text", self.text);
        field("among_players", self.among_players);
    }
};

}  // namespace chess::proto
