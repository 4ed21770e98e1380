#include "client/app/options.hpp"

#include <pwd.h>
#include <unistd.h>

#include "common/base/environment.hpp"
#include "common/cli/command_line.hpp"

namespace chess::client {
namespace {

std::string login_name() {
    const passwd* user = getpwuid(geteuid());  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
    return environment("USER").value_or(user != nullptr ? user->pw_name : "guest");
}

proto::Address address_from(const std::string& value) {
    const auto address = proto::Address::parse(value);
    if (!address)
        throw cli::UsageError("expected HOST or HOST:PORT, with a port from 1 to 65535, not " + text::quoted(value));
    return *address;
}

}  // namespace

std::optional<Options> read_options(int argc, const char* const* argv, const Settings& settings) {
    using Takes = cli::Option::Takes;
    Options options{.server = address_from(settings.server),
                    .name = settings.name.empty() ? login_name() : settings.name};
    const auto go_to = [&](Destination destination) {
        if (options.destination.index() != 0) throw cli::UsageError("give only one of --play, --join and --watch");
        options.destination = std::move(destination);
    };
    const cli::CommandLine command_line{
        .program = "chess-client",
        .summary = "Plays chess in the terminal, through a chess-server. Press ? for the keys.",
        .examples =
            "Examples:\n  chess-client\n  chess-client chess.example.org --name alice --play 5+3\n"
            "  chess-client chess.example.org:7000 --join k7m2qx",
        .options = {
            {"HOST", Takes::value, "[:PORT]", "The server (default: from the settings, or localhost:6464)",
             [&](const std::string& value) { options.server = address_from(value); }},
            {"--name", Takes::value, "NAME", "Your name (default: from the settings, or your login name)",
             [&](const std::string& value) { options.name = value; }},
            {"--ascii", Takes::nothing, "", "Draw with letters and plain characters only",
             [&](const std::string&) { options.ascii = true; }},
            {"--text", Takes::nothing, "", "Play line by line: for screen readers, dumb terminals and scripts",
             [&](const std::string&) { options.text = true; }},
            {"--plain", Takes::nothing, "", "Do not encrypt the connection",
             [&](const std::string&) { options.plain = true; }},
            {"--forget", Takes::value, "HOST", "Drop the remembered certificate of that server, and exit",
             [&](const std::string& value) { options.forget = address_from(value); }},
            {"--play", Takes::optional_value, "[5+3]", "Look for an opponent at once: minutes+increment, or untimed",
             [&](const std::string& value) {
                 go_to(proto::Seek{});
                 if (value.empty()) return;
                 const auto pace = parse_pace(value);
                 if (!pace) throw cli::UsageError(pace.error());
                 options.pace.emplace(*pace);
             }},
            {"--join", Takes::value, "CODE", "Join the game with this code",
             [&](const std::string& value) { go_to(proto::Join{proto::GameCode(value)}); }},
            {"--watch", Takes::value, "CODE", "Watch the game with this code",
             [&](const std::string& value) { go_to(proto::Watch{proto::GameCode(value)}); }},
        }};
    return command_line.parse(argc, argv) ? std::optional(options) : std::nullopt;
}

}  // namespace chess::client
