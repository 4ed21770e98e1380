#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "proto/game/requests.hpp"

// Finding an opponent.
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

/// Asks to look at one page of one list, and to be told when it changes.
struct LookAtLobby {
    static constexpr std::string_view type = "lobby";
    using Reply = Done;
    LobbyList list = LobbyList::seeks;
    EntryNumber after = 0;

    friend auto operator<=>(const LookAtLobby&, const LookAtLobby&) = default;
    static void fields(auto& self, auto& field) {
        field.or_default("list", self.list);
        field.or_default("after", self.after);
    }
};

struct LeaveLobby : Bare {
    static constexpr std::string_view type = "leave_lobby";
    using Reply = Done;
};

struct SeekReply {
    std::optional<PlayerInfo> bot;  ///< One that is free to play, if the seek has to wait.

    static void fields(auto& self, auto& field) { field("bot", self.bot); }
};

struct Seek {
    static constexpr std::string_view type = "seek";
    using Reply = SeekReply;
    std::optional<TimeControl> clock;
    VariantName variant;
    bool rated = false;
    std::optional<int> days;

    friend auto operator<=>(const Seek&, const Seek&) = default;

    static void fields(auto& self, auto& field) {
        field("clock", self.clock);
        field.or_default("variant", self.variant);
        field.if_set("rated", self.rated);
        field("days", self.days);
    }
};

struct CancelSeek : Bare {
    static constexpr std::string_view type = "cancel_seek";
    using Reply = Done;
};

struct AcceptSeek {
    static constexpr std::string_view type = "accept_seek";
    using Reply = Done;
    EntryNumber number = 0;

    static void fields(auto& self, auto& field) { field("number", self.number); }
};

struct Challenge {
    static constexpr std::string_view type = "challenge";
    using Reply = CreateReply;
    std::string name;
    Seek kind;
    SeatChoice color = SeatChoice::random;
    bool is_private = true;  ///< Otherwise the game is listed once it has begun.
    std::optional<std::string> fen;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        Seek::fields(self.kind, field);
        field.or_default("color", self.color);
        field.or_default("private", self.is_private);
        field("fen", self.fen);
    }
};

struct DeclineChallenge {
    static constexpr std::string_view type = "decline_challenge";
    using Reply = Done;
    GameCode game;
    std::optional<DeclineReason> reason;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("reason", self.reason);
    }
};

}  // namespace chess::proto
