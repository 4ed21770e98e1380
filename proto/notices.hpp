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

struct Probe {
    static constexpr std::string_view type = "probe";
    std::int64_t probe = 0;

    static void fields(auto& self, auto& field) { field("probe", self.probe); }
};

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

using Notice = std::variant<Ok, Error, State, Probe, Presence, Paused>;

}  // namespace chess::proto
