#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/cli/command_line.hpp"

// Which of chess-server's commands is wanted, and the options that only one of them takes.
namespace chess::server {

enum class Task : std::uint8_t {
    serve,
    backup,
    restore,
    players,
    create_account,
    delete_account,
    ban,
    unban,
    reset_password,
    create_token,
    organiser,
    import_players,
    import_puzzles,
    export_games,
    export_ratings,
    acts,
    motd,
    pair,
    address
};

constexpr auto values_of(Task /*any*/) {
    return values_up_to<Task::address>();
}

std::string_view name_of(Task task);

/// Which games to export. The days are those on which they were opened, in UTC, as in their `Date` tags.
struct GameFilter {
    std::optional<std::string> player;  ///< An account's name or any player's id.
    std::optional<std::chrono::sys_days> first_day;
    std::optional<std::chrono::sys_days> last_day;
};

struct TokenOptions {
    bool makes_bot = false;
    bool makes_account = false;
};

struct CommandOptions {
    Task task = Task::serve;
    std::optional<std::string> subject;  ///< The file, the player or the text that the task is about.
    bool revoke = false;
    bool dry_run = false;
    TokenOptions token;
    std::string reason;
    std::optional<std::chrono::hours> hours;
    GameFilter games;
};

/// The two positional arguments come first.
std::vector<cli::Option> command_options(CommandOptions& command);

/// Throws `cli::UsageError` if the task lacks what it needs.
void check_command(const CommandOptions& command);

}  // namespace chess::server
