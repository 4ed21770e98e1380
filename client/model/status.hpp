#pragma once

#include <string>
#include <vector>

#include "client/model/model.hpp"

// The state of play in words.
namespace chess::client {

/// Whose turn it is and whether they are in check, or how the game ended.
std::string turn_text(const Table& table, bool offline);

/// Such as "e2: white pawn".
std::string cursor_text(const Table& table);

/// What stands before the line being typed.
std::string prompt_label(const Prompt& prompt);

/// For a game with a free seat: from where a friend can join, and the command with which they do.
struct Invitation {
    std::string remark;
    std::string command;
};

Invitation invitation_to(const KnownGame& game, const Model& model);

/// For a player who is looking at another window.
std::string window_title(const Model& model);

struct Hint {
    std::string keys;
    std::string meaning;
    std::optional<Key> on_click;
};

/// The keys that apply now, the most useful first.
std::vector<Hint> key_hints(const Model& model);

}  // namespace chess::client
