#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/model/key.hpp"

namespace chess::client {

/// What a player can ask for by a key or by a command.
enum class Action : std::uint8_t {
    up,
    down,
    left,
    right,
    select,
    cancel,
    type,
    draw,
    takeback,
    accept,
    decline,
    abort,
    resign,
    claim_win,
    claim_draw,
    rematch,
    help,
    leave,
    quit,
};

/// The one table of keys and commands: the controller, the help screen and the manual all follow it.
struct Binding {
    Action action;
    std::vector<Key> keys;
    std::string_view command;  ///< Typed after the colon. Empty if there is none.
    std::string_view help;
};

std::span<const Binding> bindings();
const Binding& binding_of(Action action);
std::optional<Action> action_for(Key key);
std::optional<Action> action_named(std::string_view command);

/// Such as "Enter, Space".
std::string keys_label(const Binding& binding);

}  // namespace chess::client
