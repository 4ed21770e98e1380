#include "server/doors/ssh/visit_request.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "proto/core/visit.hpp"
#include "server/domain/accounts/names.hpp"

namespace chess::server {
namespace {

/// In the order in which they count.
constexpr std::array locale_variables{"LC_ALL", "LC_CTYPE", "LANG"};

/// All are in Debian's ncurses-base. Nearly every terminal that has another name does what the first does.
constexpr std::array<std::string_view, 16> terminal_types{"xterm-256color",
                                                          "xterm",
                                                          "xterm-color",
                                                          "xterm-mono",
                                                          "tmux-256color",
                                                          "tmux",
                                                          "screen-256color",
                                                          "screen",
                                                          "screen.xterm-256color",
                                                          "rxvt-unicode-256color",
                                                          "rxvt-unicode",
                                                          "rxvt",
                                                          "linux",
                                                          "vt100",
                                                          "vt102",
                                                          "vt220"};

/// Windows and PuTTY send no locale, and show UTF-8.
std::string locale_for(const VisitRequest& request) {
    for (const char* name : locale_variables) {
        const auto found = request.variables.find(name);
        if (found == request.variables.end() || found->second.empty()) continue;
        return text::lowercase(found->second).find("utf") == std::string::npos ? "C" : "C.UTF-8";
    }
    return "C.UTF-8";
}

bool is_plain_word(std::string_view word) {
    return word.size() <= 16 && std::ranges::all_of(word, [](char c) {
               return text::is_lower(text::to_lower(c)) ||
                      std::string_view("0123456789+.,/").find(c) != std::string_view::npos;
           });
}

bool is_variant_word(std::string_view word) {
    constexpr std::size_t longest = 32;
    return word.size() <= longest &&
           text::lowercase(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
}

/// Nothing if it is not one of the three commands.
std::optional<std::vector<std::string>> arguments_for(std::string_view command) {
    const auto words = text::split(command);
    if (words.empty()) return std::vector<std::string>{};
    const std::string verb = text::lowercase(words.front());
    if (verb == "play" && words.size() == 1) return std::vector<std::string>{"--play"};
    if (verb == "play" && words.size() == 3 && is_plain_word(words[1]) && is_variant_word(words[2]))
        return std::vector{fmt::format("--play={}", words[1]), fmt::format("--variant={}", words[2])};
    if ((verb != "join" && verb != "watch" && verb != "play") || words.size() != 2 || !is_plain_word(words[1]))
        return std::nullopt;
    return std::vector{fmt::format("--{}={}", verb, words[1])};
}

}  // namespace

bool is_heeded(std::string_view variable) {
    return variable == "NO_COLOR" || std::ranges::find(locale_variables, variable) != locale_variables.end();
}

WindowSize bounded(WindowSize size) {
    return {.columns = size.columns <= 0 ? 80 : std::min(size.columns, 400),
            .rows = size.rows <= 0 ? 24 : std::min(size.rows, 150)};
}

Result<ClientLaunch, std::string> launch_for(const VisitRequest& request) {
    if (request.wants_subsystem || request.command.starts_with("scp "))
        return std::string("This server is only for chess. It has no files, so no SFTP and no SCP.");
    const auto destination = arguments_for(request.command);
    if (!destination) {
        return fmt::format(
            "This server is only for chess, and cannot run {}. Give no command, or one of: join CODE, "
            "watch CODE, play 5+3, play 5+3 VARIANT.",
            text::quoted(request.command));
    }

    ClientLaunch launch{.arguments = {std::string(proto::visit::play_argument)},
                        .variables = {"LANG=" + locale_for(request)}};
    launch.arguments.insert(launch.arguments.end(), destination->begin(), destination->end());
    const auto name = checked_name(request.user);
    launch.arguments.push_back("--name=" + (name ? *name : "guest"));
    if (const auto wish = request.variables.find("NO_COLOR"); wish != request.variables.end() && !wish->second.empty())
        launch.variables.emplace_back("NO_COLOR=1");

    const auto& terminal = request.terminal;
    if (terminal) launch.window = bounded(terminal->size);
    if (!terminal || terminal->type == "dumb") {
        launch.arguments.emplace_back("--text");
    } else {
        const auto* known = std::ranges::find(terminal_types, terminal->type);
        launch.variables.push_back(
            fmt::format("TERM={}", known == terminal_types.end() ? terminal_types.front() : *known));
    }
    return launch;
}

}  // namespace chess::server
