#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include "client/model/input/key.hpp"
#include "common/board/square.hpp"
#include "common/pieces/color.hpp"
#include "common/pieces/kind.hpp"
#include "proto/core/vocabulary.hpp"

namespace chess::client {

/// A row of a menu or of the promotion chooser.
struct Row {
    std::size_t index = 0;
};

/// A move in the move list: the position after this many plies or, in review, the node with this number.
struct Ply {
    int count = 0;
};

/// The place of one kind of piece in a side's pocket.
struct PocketSlot {
    Color color;
    Kind kind;

    friend bool operator==(const PocketSlot&, const PocketSlot&) = default;
};

/// What is under the pointer. The view knows where things are, so the controller need not.
using Target = std::variant<std::monostate, board::Square, PocketSlot, Row, Ply, Key>;

enum class Gesture : std::uint8_t { press, drag, release, other_button, wheel_up, wheel_down };

struct Pointer {
    Gesture gesture = Gesture::press;
    Target target;

    std::optional<std::size_t> pressed_row() const {
        const auto* row = std::get_if<Row>(&target);
        return gesture == Gesture::press && row != nullptr ? std::optional(row->index) : std::nullopt;
    }

    /// The arrow that a turn of the wheel stands for.
    std::optional<Key> wheel_key() const {
        if (gesture == Gesture::wheel_up) return Key::up;
        return gesture == Gesture::wheel_down ? std::optional(Key::down) : std::nullopt;
    }
};

struct Paste {
    static constexpr std::size_t longest = std::size_t{256} << 10U;  ///< In characters.

    std::string text;  ///< Its lines end in line feeds.
    bool is_too_long = false;
};

/// A whole line, in text mode.
struct TypedLine {
    std::string text;
};

/// Ctrl-C, or Ctrl-D in text mode. It ends the program, but asks first if work would be lost.
struct Interrupt {};

struct EndOfInput {};

/// From the command line: save that game, or without one all of the player's.
struct ExportOrder {
    std::optional<proto::GameCode> game;
    std::string file;
};

using Input = std::variant<Key, Pointer, Paste, TypedLine, ExportOrder, Interrupt, EndOfInput>;

}  // namespace chess::client
