#pragma once

#include <optional>
#include <vector>

#include "proto/game/state.hpp"

// What is told of a game beside its state. None of it is stored.
namespace chess::proto {

struct Absence {
    Color color = Color::white;
    std::optional<Millis> claim_in;  ///< Nothing if the game cannot be claimed.

    static void fields(auto& self, auto& field) {
        field("color", self.color);
        field.or_null("claim_ms", self.claim_in);
    }
};

/// Which players of a game have no connection.
struct Presence {
    static constexpr std::string_view type = "presence";
    GameCode game;
    std::vector<Absence> away;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("away", self.away);
    }
};

/// The server cannot store this game just now, and has stopped its clock. The next state ends that.
struct Paused {
    static constexpr std::string_view type = "paused";
    GameCode game;
    std::optional<ClockReading> clock;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field.or_null("clock", self.clock);
    }
};

struct Spectators {
    static constexpr std::string_view type = "spectators";
    GameCode game;
    int count = 0;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("count", self.count);
    }
};

}  // namespace chess::proto
