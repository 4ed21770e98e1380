#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/error.hpp"
#include "proto/lobby.hpp"
#include "proto/requests.hpp"
#include "proto/state.hpp"

// What a server sends: replies and events. docs/protocol.md gives the meanings.
namespace chess::proto {

enum class Reach : std::uint8_t { everywhere, lan, this_machine };

constexpr auto values_of(Reach /*any*/) {
    return values_up_to<Reach::this_machine>();
}
constexpr std::string_view name_of(Reach reach) {
    return std::array{"public", "lan", "this_machine"}.at(static_cast<std::size_t>(reach));
}

/// The address to give a friend, and from where it works.
struct Invite {
    std::string address;
    Reach reach = Reach::everywhere;

    static void fields(auto& self, auto& field) {
        field("address", self.address);
        field("reach", self.reach);
    }
};

/// A request took effect. Which fields are there depends on the request.
struct Ok {
    static constexpr std::string_view type = "ok";
    std::optional<PlayerInfo> player;
    std::optional<Token> token;
    std::optional<std::vector<std::string>> features;
    std::optional<Invite> invite;
    std::optional<GameCode> game;
    std::optional<Color> color;
    std::optional<std::string> pgn;
    std::optional<Registration> registration;
    std::optional<Profile> profile;
    std::optional<std::vector<PlayerInfo>> leaders;
    std::optional<History> history;
    std::optional<GameSummary> summary;
    std::optional<Score> score;
    std::optional<Bookmark> next;
    std::optional<PlayerInfo> bot;

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("token", self.token);
        field("features", self.features);
        field("invite", self.invite);
        field("game", self.game);
        field("color", self.color);
        field("pgn", self.pgn);
        field("registration", self.registration);
        field("profile", self.profile);
        field("leaders", self.leaders);
        field("history", self.history);
        field("summary", self.summary);
        field("score", self.score);
        field("next", self.next);
        field("bot", self.bot);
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

struct Spectators {
    static constexpr std::string_view type = "spectators";
    GameCode game;
    int count = 0;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("count", self.count);
    }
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

/// A challenge has come or, if it is not `open`, has gone.
struct Challenged {
    static constexpr std::string_view type = "challenged";
    GameCode game;
    PlayerInfo from;
    Seek kind;
    bool open = true;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("from", self.from);
        Seek::fields(self.kind, field);
        field("open", self.open);
    }
};

/// The player goes by another name now: they have registered, or someone else has registered theirs.
struct Renamed {
    static constexpr std::string_view type = "renamed";
    PlayerInfo player;

    static void fields(auto& self, auto& field) { field("player", self.player); }
};

using Notice =
    std::variant<Ok, Error, State, Probe, Presence, Paused, LobbyPage, Spectators, Said, Challenged, Renamed>;

}  // namespace chess::proto
