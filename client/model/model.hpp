#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "client/model/actions.hpp"
#include "client/model/line_editor.hpp"
#include "client/model/my_games.hpp"
#include "client/model/table.hpp"
#include "client/model/time_text.hpp"
#include "proto/requests.hpp"

namespace chess::client {

enum class Link : std::uint8_t { connecting, online, reconnecting };

/// A line for the player, which stays until their next key.
struct Message {
    std::string text;
    bool is_warning = false;
};

/// A line being typed.
struct Prompt {
    enum class Purpose : std::uint8_t { command, join, watch, pace };

    Purpose purpose = Purpose::command;
    LineEditor line;
};

/// A question to which "yes" does something that cannot be undone.
struct Confirmation {
    Action action;
    std::string question;
};

struct PromotionChoice {
    MoveRequest move;
    std::size_t highlighted = 0;
};

struct Help {
    int first_row = 0;
};

/// What lies over the screen and takes the keys.
using Dialog = std::variant<std::monostate, Confirmation, PromotionChoice, Help>;

/// All that the client knows. The controller changes it, and the view draws it.
struct Model {
    std::string server;  ///< As shown to the player.
    Link link = Link::connecting;
    std::optional<Millis> ping;
    Identity identity;
    proto::PlayerInfo me;
    MyGames games;

    // The screen is the board if there is a table, else the search for an opponent if there is a seek, else home.
    std::optional<Table> table;
    std::optional<proto::Seek> seek;
    std::size_t menu_row = 0;

    Pace pace = usual_pace;
    Pace last_used_pace = usual_pace;
    Variant variant = Variant::standard;
    proto::SeatChoice seat = proto::SeatChoice::random;

    Dialog dialog;
    std::optional<Prompt> prompt;
    Message message;
};

}  // namespace chess::client
