#include "options.hpp"

#include "client/arguments/arguments.hpp"
#include "common/base/environment.hpp"

namespace chess::client {

std::optional<BotOptions> read_bot_options(int argc, const char* const* argv) {
    using Takes = cli::Option::Takes;
    BotOptions options{.policy = {.password = environment("CHESS_BOT_PASSWORD")}};
    EnginePlayer::Config& config = options.config;
    Bot::Policy& policy = options.policy;
    EngineChoice engine;
    proto::VariantName variant;
    cli::CommandLine command_line{
        .program = "chess-bot",
        .summary = "Keeps a UCI engine in the lobby of a chess-server, for anyone to play.",
        .examples =
            "To play as an account, give its --name, and its password in CHESS_BOT_PASSWORD.\n\nExamples:\n  "
            "chess-bot\n"
            "  chess-bot chess.example.org --name Sparring --level 5 --games 4 --seek 5+3 --seek 15+10\n  chess-bot "
            "--engine 'gnuchess --uci' --challenge Sparring --stop-after 10\n  chess-bot --name Filler --tournament "
            "k7m2qx",
        .options = {
            {"HOST", Takes::value, "[:PORT]", "The server (default: localhost:6464)",
             [&](const std::string& value) { config.server = address_from(value); }},
            {"--name", Takes::value, "NAME", "Its name (default: the engine's)",
             [&](const std::string& value) { config.identity.name = value; }},
            {"--level", Takes::value, "1-8", "How well it plays (default: 3)",
             [&](const std::string& value) { config.level = level_from(value); }},
            {"--games", Takes::value, "N", "Games at once, with an engine each (default: 2)",
             [&](const std::string& value) { config.engines = cli::integer_in(value, 1, 40); }},
            {"--chess960", Takes::nothing, "", "Seek Chess960",
             [&](const std::string&) { variant = Variant::chess960; }},
            {"--seek", Takes::values, "5+3", "A time control to seek; up to ten (default: 10+0)",
             [&](const std::string& value) { policy.seeks.push_back({pace_from(value), variant}); }},
            {"--challenge", Takes::value, "NAME", "Challenge that player again and again, in place of seeking",
             [&](const std::string& value) { policy.rival = value; }},
            {"--tournament", Takes::value, "CODE", "Enter that tournament and play only its games, until it ends",
             [&](const std::string& value) { policy.tournament = proto::TournamentCode(value); }},
            {"--stop-after", Takes::value, "N", "Exit after this many games with a result",
             [&](const std::string& value) { policy.games_in_all = cli::integer_in(value, 1, 1'000'000); }},
            {"--plain", Takes::nothing, "", "Do not encrypt the connection",
             [&](const std::string&) { config.encrypted = false; }},
        }};
    std::ranges::copy(engine.options(), std::back_inserter(command_line.options));
    config.engines = 2;
    if (!command_line.parse(argc, argv)) return std::nullopt;
    if (policy.tournament && (policy.rival || !policy.seeks.empty()))
        throw cli::UsageError("--tournament goes with neither --seek nor --challenge");
    if (policy.seeks.size() > 10) throw cli::UsageError("give --seek at most ten times");
    if (policy.seeks.empty()) policy.seeks.push_back({usual_pace, variant});
    const auto command = EngineCommand::find(engine.command.value_or(""), engine.settings.value_or(""));
    if (!command) throw std::runtime_error(command.error());
    config.engine = *command;
    return options;
}

}  // namespace chess::client
