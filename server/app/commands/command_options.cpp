#include "server/app/commands/command_options.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "proto/club/moderation.hpp"
#include "proto/club/talk.hpp"
#include "server/domain/club/texts.hpp"

namespace chess::server {
namespace {

struct TaskRow {
    std::string_view name;
    std::string_view needs;  ///< What its argument is. Empty if it needs none.
};

/// In the order of `Task`.
constexpr std::array<TaskRow, 19> task_rows{{
    {"serve", ""},
    {"backup", "the backup FILE"},
    {"restore", "the backup FILE"},
    {"players", ""},
    {"create-account", "the player"},
    {"delete-account", "the player"},
    {"ban", "the player"},
    {"unban", "the player"},
    {"reset-password", "the player"},
    {"create-token", "the player"},
    {"organiser", "the player"},
    {"import-players", "the CSV FILE"},
    {"import-puzzles", "the CSV FILE"},
    {"export-games", ""},
    {"export-ratings", ""},
    {"acts", ""},
    {"motd", ""},
    {"pair", "the TRF FILE"},
    {"address", ""},
}};

const TaskRow& row_of(Task task) {
    return task_rows.at(static_cast<std::size_t>(task));
}

std::chrono::sys_days day_from(const std::string& value) {
    const auto parts = text::split(text::trim(value), "-./");
    if (parts.size() == 3 && parts[0].size() == 4) {
        const std::chrono::year_month_day date(std::chrono::year(text::to_integer<std::int16_t>(parts[0]).value_or(0)),
                                               std::chrono::month(text::to_integer<std::uint8_t>(parts[1]).value_or(0)),
                                               std::chrono::day(text::to_integer<std::uint8_t>(parts[2]).value_or(0)));
        if (date.ok() && date.year() > std::chrono::year(0)) return date;
    }
    throw cli::UsageError("expected a date such as 2026-03-31, not " + text::quoted(value));
}

std::string one_line_from(std::string_view value, std::size_t longest) {
    const std::string_view line = text::trim(value);
    if (!line.empty() && objection_to_line(line, "", longest))
        throw cli::UsageError(fmt::format("expected one line of at most {} characters", longest));
    return std::string(line);
}

/// Has the option refuse any task but that one, so that it is never given without effect.
cli::Option only_for(Task task, const CommandOptions& command, cli::Option option) {
    option.help = fmt::format("With {}: {}", name_of(task), option.help);
    option.is_setting = false;
    option.apply = [task, &command, apply = std::move(option.apply)](const std::string& value) {
        if (command.task != task) throw cli::UsageError(fmt::format("only {} takes this", name_of(task)));
        apply(value);
    };
    return option;
}

cli::Option game_filter_option(const CommandOptions& command, const char* name, const char* help,
                               std::optional<std::chrono::sys_days>& day) {
    return only_for(
        Task::export_games, command,
        {name, cli::Option::Takes::value, "DATE", help, [&day](const std::string& value) { day = day_from(value); }});
}

}  // namespace

std::string_view name_of(Task task) {
    return row_of(task).name;
}

std::vector<cli::Option> command_options(CommandOptions& command) {
    constexpr auto a_value = cli::Option::Takes::value;
    return {
        {"COMMAND", a_value, "", "One of those below; without one, it serves",
         [&](const std::string& value) {
             const auto task = from_name<Task>(value);
             if (!task) throw cli::UsageError("there is no command " + text::quoted(value));
             command.task = *task;
         },
         cli::names_of<Task>()},
        {"FILE_OR_NAME", a_value, "", "What the command is about",
         [&](const std::string& value) {
             command.subject = command.task == Task::motd ? one_line_from(value, proto::longest_announcement) : value;
         }},
        only_for(Task::organiser, command, cli::flag("--revoke", "take the role away", command.revoke)),
        only_for(Task::create_token, command,
                 cli::flag("--bot", "make the account a bot, for good", command.token.makes_bot)),
        only_for(Task::create_token, command,
                 cli::flag("--new", "create the account first", command.token.makes_account)),
        only_for(Task::restore, command,
                 cli::flag("--dry-run", "only name the bans that it would lift", command.dry_run)),
        only_for(Task::ban, command,
                 {"--reason", a_value, "TEXT", "what the player is told",
                  [&](const std::string& value) { command.reason = one_line_from(value, proto::longest_reason); }}),
        only_for(Task::ban, command,
                 {"--hours", a_value, "N", "how long it lasts (default: until unban)",
                  [&](const std::string& value) {
                      command.hours = std::chrono::hours(cli::integer_in(value, 1, proto::ImposeSanction::most_hours));
                  }}),
        only_for(Task::export_games, command,
                 {"--player", a_value, "NAME", "only this player's",
                  [&](const std::string& value) { command.games.player = value; }}),
        game_filter_option(command, "--from", "the first day, in UTC", command.games.first_day),
        game_filter_option(command, "--to", "the last day", command.games.last_day),
    };
}

void check_command(const CommandOptions& command) {
    const TaskRow& row = row_of(command.task);
    const bool has_subject = !command.subject.value_or("").empty();
    if (!row.needs.empty() && !has_subject) throw cli::UsageError(fmt::format("name {}", row.needs));
    if (row.needs.empty() && has_subject && command.task != Task::motd)
        throw cli::UsageError(fmt::format("{} takes no argument", row.name));
    const GameFilter& games = command.games;
    if (games.last_day && games.first_day > games.last_day) throw cli::UsageError("--from is after --to");
}

}  // namespace chess::server
