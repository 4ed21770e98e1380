#include "common/pgn/commands.hpp"

#include <chrono>
#include <cstdint>
#include <vector>

#include "common/base/text.hpp"
#include "common/pgn/token_parsing.hpp"

namespace chess::pgn {
namespace {

constexpr std::string_view command_opening = "[%";

/// Each with its brackets.
std::vector<std::string_view> commands_of(std::string_view comment) {
    std::vector<std::string_view> commands;
    while (true) {
        const std::size_t start = comment.find(command_opening);
        const std::size_t end = comment.find(']', start);
        if (end == std::string_view::npos) return commands;
        commands.push_back(comment.substr(start, end + 1 - start));
        comment.remove_prefix(end + 1);
    }
}

}  // namespace

std::optional<std::string_view> command_in(std::string_view comment, std::string_view name) {
    for (std::string_view command : commands_of(comment)) {
        command.remove_prefix(command_opening.size());
        command.remove_suffix(1);
        if (command.substr(0, command.find(' ')) == name) return text::trim(command.substr(name.size()));
    }
    return std::nullopt;
}

std::optional<Millis> clock_in(std::string_view comment) {
    const std::string_view reading = command_in(comment, "clk").value_or("");
    const std::vector<std::string_view> parts = text::split(reading.substr(0, reading.find('.')), ":");
    if (parts.size() != 2 && parts.size() != 3) return std::nullopt;
    std::chrono::seconds left{};
    for (const std::string_view part : parts) {
        const auto count = text::to_integer<std::uint16_t>(part);
        if (!count) return std::nullopt;
        left = left * 60 + std::chrono::seconds(*count);
    }
    return left;
}

std::string reworded(std::string_view comment, std::string_view words) {
    std::string result;
    for (const std::string_view command : commands_of(comment)) append_comment(result, command);
    std::string plain(words);
    for (auto at = plain.find(command_opening); at != std::string::npos; at = plain.find(command_opening, at))
        plain.insert(at + 1, " ");
    append_comment(result, plain);
    return result;
}

}  // namespace chess::pgn
