#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/core/request.hpp"
#include "proto/tournaments/terms.hpp"

// Chat outside games, and what organisers tell everyone.
namespace chess::proto {

inline constexpr std::size_t longest_announcement = 500;  ///< In characters.

/// The base of a message about a tournament's chat room or, without one, the lobby's.
struct AboutRoom {
    std::optional<TournamentCode> tournament;

    static void fields(auto& self, auto& field) { field("tournament", self.tournament); }
};

struct SaidInRoom {
    static constexpr std::string_view type = "said_in_room";
    std::optional<TournamentCode> tournament;
    PlayerInfo from;
    std::string text;

    static void fields(auto& self, auto& field) {
        field("tournament", self.tournament);
        field("from", self.from);
        field("text", self.text);
    }
};

struct RoomLines {
    static constexpr std::size_t most_lines = 50;
    std::vector<SaidInRoom> lines;  ///< The latest, oldest first.

    static void fields(auto& self, auto& field) { field("lines", self.lines); }
};

/// A connection is in one room at a time, so this leaves any other.
struct EnterRoom : AboutRoom {
    static constexpr std::string_view type = "enter_room";
    using Reply = RoomLines;
};

struct LeaveRoom : Bare {
    static constexpr std::string_view type = "leave_room";
    using Reply = Done;
};

/// In the room that the connection is in.
struct SayInRoom {
    static constexpr std::string_view type = "say_in_room";
    using Reply = Done;
    std::string text;

    static void fields(auto& self, auto& field) { field("text", self.text); }
};

/// To everyone who is connected. A message of the day is also kept, and follows each `hello`; an empty one removes it.
struct Announce {
    static constexpr std::string_view type = "announce";
    using Reply = Done;
    static constexpr bool for_organisers = true;
    std::string text;
    bool of_the_day = false;

    static void fields(auto& self, auto& field) {
        field("text", self.text);
        field.if_set("of_the_day", self.of_the_day);
    }
};

struct Announcement {
    static constexpr std::string_view type = "announcement";
    std::string text;
    bool of_the_day = false;

    static void fields(auto& self, auto& field) {
        field("text", self.text);
        field.if_set("of_the_day", self.of_the_day);
    }
};

}  // namespace chess::proto
