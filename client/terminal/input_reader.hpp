#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/model/input/input.hpp"
#include "client/widgets/canvas/geometry.hpp"

namespace chess::client {

class Terminal;

/// What the mouse did, and on which cell. The canvas knows what is drawn there.
struct MouseReport {
    Gesture gesture = Gesture::press;
    Point cell;
};

using TerminalInput = std::variant<Key, MouseReport, Paste>;

/// Keys, the mouse and pasted text from a terminal.
class InputReader {
public:
    /// ncurses must have been started, which is what the argument stands for.
    explicit InputReader(const Terminal& terminal);

    /// Nothing once all that has arrived is read. Never blocks for longer than it takes to tell Esc from a sequence.
    std::optional<TerminalInput> next();

private:
    std::optional<TerminalInput> on_function_key(int code);
    std::optional<TerminalInput> on_character(char32_t character);

    // What is being collected. Each may arrive in parts.
    std::optional<std::u32string> paste_;
    std::optional<std::string> mouse_report_;

    std::optional<std::string> old_mouse_report_;
    bool in_unknown_sequence_ = false;
};

}  // namespace chess::client
