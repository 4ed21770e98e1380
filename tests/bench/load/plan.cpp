#include "tests/bench/load/plan.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "common/cli/command_line.hpp"

namespace chess::load {

namespace {

using Takes = cli::Option::Takes;

template <class Target>
cli::Option count(const char* name, const char* help, Target& target, int least, int most) {
    return {name, Takes::value, "N", help,
            [&target, least, most](const std::string& value) { target = cli::integer_in(value, least, most); }};
}

proto::TimeControl clock_from(const std::string& value) {
    const auto parts = text::split(value, "+");
    if (parts.size() != 2)
        throw cli::UsageError("expected seconds+increment, such as 180+2, not " + text::quoted(value));
    return {std::chrono::seconds(cli::integer_in(parts[0], 1, 10'800)),
            std::chrono::seconds(cli::integer_in(parts[1], 0, 180))};
}

}  // namespace

std::optional<Plan> read_plan(int argc, const char* const* argv) {
    Plan plan;
    std::optional<int> port;
    const cli::CommandLine command_line{
        .program = "chess-load",
        .summary = "Plays many legal games at once on 127.0.0.1, and reports how the server bore them.",
        .examples =
            "Without --port it starts a chess-server of its own. It exits with 1 if anything went "
            "wrong.\n\nExamples:\n  chess-load\n"
            "  chess-load --rate 1000 --moves 20000 --spectators 5000\n  chess-load --games 9000 --rate 1800 --plies "
            "12 --clock 8+5 --json",
        .options = {
            count("--games", "Games at once, with two connections each (default: 500)", plan.games, 0, 100'000),
            count("--plies", "Plies after which a game is resigned, and another begun (default: 160)", plan.plies, 1,
                  240),
            count("--moves", "Moves in all (default: games times plies)", plan.moves, 1, 2'000'000'000),
            count("--rate", "Moves a second in all (default: flat out)", plan.rate, 1, 1'000'000),
            {"--clock", Takes::value, "180+2", "Seconds+increment (default: untimed)",
             [&](const std::string& value) { plan.clock = clock_from(value); }},
            cli::flag("--listed", "Show the games in the lobby", plan.listed),
            cli::flag("--tls", "Encrypt every connection", plan.tls),
            cli::flag("--websocket", "Connect as browsers do", plan.websocket),
            cli::flag("--heartbeat", "Ask for probes and answer them, as chess-client does", plan.heartbeat),
            count("--idle", "Further connections that only say hello", plan.idle, 0, 100'000),
            count("--spectators", "Of one further game at 5 moves a second; a tenth of them never read",
                  plan.spectators, 0, 100'000),
            count("--relay", "Run against chess-relay, with states of N bytes", plan.relay_bytes, 64, 4096),
            {"--data-dir", Takes::value, "DIR", "For its own server (default: a temporary folder)",
             [&](const std::string& value) { plan.data_dir = value; }},
            count("--port", "Use the server on this port. It must --trust 127.0.0.1, and keeps the games.", port, 1,
                  65535),
            count("--pid", "That server's process, for its CPU and memory", plan.pid, 1, 2'000'000'000),
            cli::flag("--json", "Report as JSON", plan.json),
        }};
    if (!command_line.parse(argc, argv)) return std::nullopt;

    if (port) plan.port = static_cast<std::uint16_t>(*port);
    if (plan.pid && !port) throw cli::UsageError("--pid goes with --port");
    if (plan.data_dir && port)
        throw cli::UsageError("--data-dir is for a server of its own, and not for one on --port");
    if (plan.relay_bytes && (port || plan.tls || plan.websocket || plan.idle > 0 || plan.spectators > 0))
        throw cli::UsageError("the relay takes no --port, --tls, --websocket, --idle or --spectators");
    if (plan.moves == 0 || plan.games == 0) plan.moves = std::int64_t{plan.games} * plan.plies;
    return plan;
}

}  // namespace chess::load
