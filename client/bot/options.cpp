#include "options.hpp"

#include "client/arguments/arguments.hpp"
#include "common/base/environment.hpp"
#include "common/variants/catalog.hpp"

namespace chess::client {
namespace {

/// A name that is not known here may be that of a house variant, which only the server can say.
proto::VariantName sought_variant(const std::string& typed) {
    const VariantCatalog catalog;
    const auto known = catalog.find_typed(typed);
    if (known) return **known;
    if (typed.empty() || typed.size() > longest_variant_name ||
        typed.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
        throw cli::UsageError(known.error());
    return proto::VariantName(typed);
}

std::vector<std::string> variants_to_offer() {
    const VariantCatalog catalog;
    std::vector<std::string> names;
    for (const Variant* variant : catalog.all()) names.emplace_back(variant->name());
    return names;
}

}  // namespace

std::optional<BotOptions> read_bot_options(int argc, const char* const* argv) {
    using Takes = cli::Option::Takes;
    BotOptions options{.policy = {.password = environment("CHESS_BOT_PASSWORD")}};
    EnginePlayer::Config& config = options.config;
    Bot::Policy& policy = options.policy;
    EngineChoice engine;
    proto::VariantName variant;
    cli::CommandLine command_line{
        .program = "chess-bot",
        .summary = "Keeps an engine in the lobby of a chess-server, for anyone to play.",
        .examples =
            "To play as an account, give its --name, and its password in CHESS_BOT_PASSWORD.\n\nExamples:\n  "
            "chess-bot\n"
            "  chess-bot chess.example.org --name Sparring --level 5 --games 4 --seek 5+3 --seek 15+10\n  chess-bot "
            "--engine 'gnuchess --uci' --challenge Sparring --stop-after 10\n  chess-bot --name Filler --tournament "
            "k7m2q\n  chess-bot --variant crazyhouse --seek 3+2",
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
            {"--variant", Takes::value, "NAME", "Seek that variant, which may be one of the server's own",
             [&](const std::string& value) {
                 const proto::VariantName named = sought_variant(value);
                 if (variant != Variant::standard && variant != named)
                     throw cli::UsageError("this contradicts --chess960");
                 variant = named;
             },
             variants_to_offer()},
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
    if (policy.tournament && !variant.is_known_to_all())
        throw cli::UsageError("--tournament goes without --variant: the tournament has its own");
    if (policy.seeks.size() > 10) throw cli::UsageError("give --seek at most ten times");
    if (policy.seeks.empty()) policy.seeks.push_back({usual_pace, variant});
    const auto roster = EngineRoster::find(engine.command.value_or(""), engine.settings.value_or(""));
    if (!roster) throw std::runtime_error(roster.error());
    config.roster = *roster;
    return options;
}

}  // namespace chess::client
