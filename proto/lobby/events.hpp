#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "proto/lobby/requests.hpp"

// What is told of the lobby and of challenges.
namespace chess::proto {

/// A seek or an open invitation, a game in progress, or a player who is online.
struct LobbyEntry {
    EntryNumber number = 0;
    std::vector<PlayerInfo> players;  ///< In a game, White first.
    std::optional<GameCode> game;
    std::optional<VariantName> variant;
    std::optional<TimeControl> clock;
    bool rated = false;
    std::optional<int> days;

    friend bool operator==(const LobbyEntry&, const LobbyEntry&) = default;
    static void fields(auto& self, auto& field) {
        field("number", self.number);
        field("players", self.players);
        field("game", self.game);
        field("variant", self.variant);
        field("clock", self.clock);
        field.if_set("rated", self.rated);
        field("days", self.days);
    }
};

struct LobbyPage {
    static constexpr std::string_view type = "lobby_page";
    static constexpr std::size_t most_entries = 10;

    LookAtLobby place;
    std::vector<LobbyEntry> entries;
    std::int64_t total = 0;
    bool more = false;

    friend bool operator==(const LobbyPage&, const LobbyPage&) = default;
    static void fields(auto& self, auto& field) {
        LookAtLobby::fields(self.place, field);
        field("entries", self.entries);
        field("total", self.total);
        field("more", self.more);
    }
};

/// A challenge has come or, if it is not `open`, has gone.
struct Challenged {
    static constexpr std::string_view type = "challenged";
    GameCode game;
    PlayerInfo from;
    Seek kind;
    bool open = true;
    std::optional<Color> color;      ///< The challenger's.
    std::optional<std::string> fen;  ///< Unless the game starts as its variant does.

    // Why it has gone, unless it was withdrawn or has lapsed.
    bool accepted = false;
    bool declined = false;
    std::optional<DeclineReason> decline_reason;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("from", self.from);
        Seek::fields(self.kind, field);
        field("open", self.open);
        field("color", self.color);
        field("fen", self.fen);
        field.if_set("accepted", self.accepted);
        field.if_set("declined", self.declined);
        field("decline_reason", self.decline_reason);
    }
};

}  // namespace chess::proto
