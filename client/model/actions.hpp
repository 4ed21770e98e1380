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
    next,
    previous,
    select,
    cancel,
    type,
    flip,
    back,
    forward,
    start,
    present,
    draw,
    takeback,
    accept,
    decline,
    abort,
    resign,
    claim_win,
    claim_draw,
    rematch,
    board,
    pieces,
    clocks,
    moves,
    games,
    chat,
    mute,
    lobby,
    pick,
    play,
    create,
    join,
    watch,
    challenge,
    profile,
    leaderboard,
    history,
    save,
    save_all,
    sign_up,
    log_in,
    log_out,
    password,
    computer,
    local,
    offline,
    online,
    bot,
    hint,
    engine,
    analyse,
    next_mistake,
    previous_mistake,
    play_on,
    review,
    search,
    settings,
    set,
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
    std::string_view arguments;  ///< In brackets if they may be left out.
};

std::span<const Binding> bindings();
const Binding& binding_of(Action action);
std::optional<Action> action_for(Key key);
std::optional<Action> action_named(std::string_view command);

/// The command with its arguments.
std::string usage_of(const Binding& binding);

/// Such as "Enter Space".
std::string keys_label(const Binding& binding);

}  // namespace chess::client
