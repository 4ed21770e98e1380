#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/chess/variant.hpp"
#include "proto/vocabulary.hpp"

namespace chess::proto {

enum class LobbyList : std::uint8_t { seeks, games, players };

constexpr auto values_of(LobbyList /*any*/) {
    return values_up_to<LobbyList::players>();
}
constexpr std::string_view name_of(LobbyList list) {
    return std::array{"seeks", "games", "players"}.at(static_cast<std::size_t>(list));
}

/// Numbers the entries of the lobby, in the order in which they came.
using EntryNumber = std::int64_t;

/// A seek or an open invitation, a game in progress, or a player who is online.
struct LobbyEntry {
    EntryNumber number = 0;
    std::vector<PlayerInfo> players;  ///< In a game, White first.
    std::optional<GameCode> game;
    std::optional<Variant> variant;
    std::optional<TimeControl> clock;
    bool rated = false;

    friend bool operator==(const LobbyEntry&, const LobbyEntry&) = default;
    static void fields(auto& self, auto& field) {
        field("number", self.number);
        field("players", self.players);
        field("game", self.game);
        field("variant", self.variant);
        field("clock", self.clock);
        field.if_set("rated", self.rated);
    }
};

/// Asks to look at one page of one list, and to be told when it changes.
struct LookAtLobby {
    static constexpr std::string_view type = "lobby";
    LobbyList list = LobbyList::seeks;
    EntryNumber after = 0;

    friend auto operator<=>(const LookAtLobby&, const LookAtLobby&) = default;
    static void fields(auto& self, auto& field) {
        field.or_default("list", self.list);
        field.or_default("after", self.after);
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

}  // namespace chess::proto
