#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/domain/vocabulary.hpp"

// What can happen to a match. A match is the sum of its events, and its revision is their number.
namespace chess::server {

/// The first event of every match.
struct Opened {
    Variant variant = Variant::standard;
    std::string start_fen;
    std::optional<TimeControl> time_control;
    bool is_private = true;
};

struct Seated {
    Color color = Color::white;
    PlayerInfo player;
};

struct Moved {
    std::string uci;
};

/// Follows a move that ends the game too, so that the log says so without the rules.
struct Ended {
    Outcome outcome;
};

using Change = std::variant<Opened, Seated, Moved, Ended>;
using Changes = std::vector<Change>;

struct Event {
    WallTime at;
    Change change;
};

using Events = std::vector<Event>;

}  // namespace chess::server
