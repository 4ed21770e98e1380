#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include "client/model/key.hpp"
#include "common/board/square.hpp"
#include "proto/core/vocabulary.hpp"

namespace chess::client {

/// A row of a menu or of the promotion chooser.
struct Row {
    std::size_t index = 0;
};

/// A move in the move list: the position after this many plies or, in a study, the node with this number.
struct Ply {
    int count = 0;
};

/// What is under the pointer. The view knows where things are, so the controller need not.
using Target = std::variant<std::monostate, board::Square, Row, Ply, Key>;

enum class Gesture : std::uint8_t { press, drag, release, other_button, wheel_up, wheel_down };

struct Pointer {
    Gesture gesture = Gesture::press;
    Target target;
};

struct Paste {
    std::string text;
};

/// A whole line, in text mode.
struct TypedLine {
    std::string text;
};

struct EndOfInput {};

/// From the command line: save that game, or without one all of the player's.
struct ExportOrder {
    std::optional<proto::GameCode> game;
    std::string file;
};

using Input = std::variant<Key, Pointer, Paste, TypedLine, ExportOrder, EndOfInput>;

}  // namespace chess::client
