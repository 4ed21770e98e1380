#include <algorithm>

#include "client/app/offline/offline_host.hpp"
#include "client/app/options/option_groups.hpp"
#include "client/core/online/game_link.hpp"
#include "common/notation/fen.hpp"
#include "common/variant_file/variant_file.hpp"

namespace chess::client {
namespace {

cli::Option house_variants_option(Options& options) {
    cli::Option option = variants_file_option(options.variants);
    option.help = "House variants to play offline, from a TOML file";
    option.apply = [&options, read = option.apply](const std::string& file) {
        read(file);
        options.variants_file = file;
    };
    return option;
}

std::vector<std::string> variant_names(const Options& options) {
    std::vector<std::string> names;
    for (const Variant* variant : options.variants.all()) names.emplace_back(variant->name());
    return names;
}

/// A name that is not known here may be a house variant of the server, which `settle` checks if there is none.
void choose_variant(Options& options, const std::string& typed) {
    const auto known = options.variants.find_typed(typed);
    std::string name = known ? std::string((*known)->name()) : text::lowercase(text::trim(typed));
    std::ranges::replace_if(name, [](char c) { return c == ' ' || c == '-'; }, '_');
    const bool is_a_name = !name.empty() && name.size() <= longest_variant_name && text::is_lower(name.front()) &&
                           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
    if (!known && !is_a_name) throw cli::UsageError(known.error());
    options.variant = proto::VariantName(name);
}

/// A link names the server too, unless HOST has.
proto::GameCode game_from(Options& options, const std::string& value) {
    if (!GameLink::is_meant(value)) return proto::GameCode(value);
    const auto link = GameLink::parse(value);
    if (!link || !link->game)
        throw cli::UsageError("expected a code, or a link that ends in /g/CODE, not " + text::quoted(value));
    if (!options.needs_server) options.server = link->server;
    return *link->game;
}

void set_up(Options& options, const std::string& fen) {
    auto* game = std::get_if<proto::Create>(&options.destination);
    if (game == nullptr) throw cli::UsageError("this goes with --computer or --local");
    const auto position = parse_fen(fen, offline_variant(options));
    if (!position) throw cli::UsageError(position.error().message);
    if (const auto outcome = Game(*position).outcome())
        throw cli::UsageError("the game is over in that position: " + describe(*outcome, position->variant()));
    game->fen = fen;
    if (options.seat == proto::SeatChoice::random)
        options.seat = position->turn() == Color::white ? proto::SeatChoice::white : proto::SeatChoice::black;
}

}  // namespace

void go_to(Options& options, Destination destination) {
    if (options.destination.index() != 0)
        throw cli::UsageError("give only one of a game's link, --play, --join, --watch, --computer and --local");
    options.destination = std::move(destination);
}

const Variant& offline_variant(const Options& options) {
    const auto known = options.variants.find_typed(options.variant.str());
    if (!known) throw cli::UsageError(known.error());
    return **known;
}

std::vector<cli::Option> destination_options(Options& options, const Settings& settings) {
    return {
        {"--play", Takes::optional_value, "[5+3]", "Look for an opponent at once: minutes+increment, or untimed",
         [&options](const std::string& value) {
             go_to(options, proto::Seek{});
             if (!value.empty()) options.pace.emplace(pace_from(value));
         }},
        {"--join", Takes::value, "CODE", "Join the game with this code or link",
         [&options](const std::string& value) { go_to(options, proto::Join{game_from(options, value)}); }},
        {"--watch", Takes::value, "CODE", "Watch the game with this code or link",
         [&options](const std::string& value) { go_to(options, proto::Watch{game_from(options, value)}); }},
        {"--computer", Takes::optional_value, "[LEVEL]",
         "Play an engine at level 1 to 8: offline, or HOST's if there is none here",
         [&options, &settings](const std::string& value) {
             go_to(options, proto::Create{});
             options.computer = value.empty() ? settings.level : level_from(value);
         }},
        {"--local", Takes::nothing, "", "Play offline, two at one keyboard",
         [&options](const std::string&) { go_to(options, proto::Create{.color = proto::SeatChoice::both}); }},
        {"--offline", Takes::nothing, "", "Go to your offline games",
         [&options](const std::string&) { options.server_kind = ServerKind::offline; }},
        {"--offline-folder", Takes::value, "N", "Those that a second window of release 0.1.0 kept apart",
         [&options](const std::string& value) {
             options.server_kind = ServerKind::offline;
             options.offline_folder = cli::integer_in(value, 1, most_offline_folders);
         }},
    };
}

std::vector<cli::Option> game_options(Options& options) {
    return {
        {"--time", Takes::value, "5+3", "Minutes+increment, or untimed (default: as last time)",
         [&options](const std::string& value) { options.pace.emplace(pace_from(value)); }},
        house_variants_option(options),
        {"--variant", Takes::value, "NAME", "Such as crazyhouse, atomic, three-check, or one of the server's own",
         [&options](const std::string& value) { choose_variant(options, value); }, variant_names(options)},
        {"--chess960", Takes::nothing, "", "Play Chess960",
         [&options](const std::string&) {
             if (options.variant != Variant::standard && options.variant != Variant::chess960)
                 throw cli::UsageError("give only one of --variant and --chess960");
             options.variant = Variant::chess960;
         }},
        {"--color",
         Takes::value,
         "white|black",
         "Your side, where you can choose",
         [&options](const std::string& value) {
             const auto seat = from_name<proto::SeatChoice>(text::lowercase(value));
             if (!seat || seat == proto::SeatChoice::both)
                 throw cli::UsageError("expected white, black or random, not " + text::quoted(value));
             options.seat = *seat;
         },
         {"white", "black", "random"}},
        {"--fen", Takes::value, "FEN", "Start an offline game from this position",
         [&options](const std::string& value) { set_up(options, value); }},
    };
}

}  // namespace chess::client
