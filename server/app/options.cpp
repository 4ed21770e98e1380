#include "server/app/options.hpp"

#include "common/cli/command_line.hpp"
#include "server/net/listener.hpp"

namespace chess::server {

std::optional<Options> read_options(int argc, const char* const* argv) {
    using Takes = cli::Option::Takes;
    Options options;
    const cli::CommandLine command_line{
        .program = "chess-server",
        .summary = "Referees chess games for chess-client.",
        .examples = "Examples:\n  chess-server\n  chess-server --bind 127.0.0.1 --port 7000",
        .options = {
            {"--bind", Takes::value, "ADDRESS", "Address to listen on (default: all)",
             [&](const std::string& value) {
                 if (!Listener::is_address(value))
                     throw cli::UsageError("expected an IP address, not " + text::quoted(value));
                 options.bind = value;
             }},
            {"--port", Takes::value, "N", "Port to listen on; 0 picks a free one (default: 6464)",
             [&](const std::string& value) {
                 options.port = static_cast<std::uint16_t>(cli::integer_in(value, 0, 65535));
             }},
        }};
    return command_line.parse(argc, argv) ? std::optional(options) : std::nullopt;
}

}  // namespace chess::server
