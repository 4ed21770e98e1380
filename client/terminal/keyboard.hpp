#pragma once

#include <optional>

#include "client/model/key.hpp"

namespace chess::client {

class Terminal;

/// What the player presses on a terminal.
class Keyboard {
public:
    /// ncurses must have been started, which is what the argument stands for.
    explicit Keyboard(const Terminal& terminal);

    /// Nothing once all that has arrived is read. Never blocks for longer than it takes to tell Esc from a sequence.
    std::optional<Key> next();
};

}  // namespace chess::client
