#include "client/app/options.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include "client/app/offline_host.hpp"
#include "client/app/offline_import.hpp"
#include "client/core/game_link.hpp"
#include "common/base/encoding.hpp"
#include "common/base/environment.hpp"
#include "common/notation/fen.hpp"
#include "common/variant_file/variant_file.hpp"

namespace chess::client {
namespace {

using cli::flag;
using cli::Option;
using cli::UsageError;
using Takes = Option::Takes;

std::string login_name() {
    const passwd* user = getpwuid(geteuid());  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
    return environment("USER").value_or(user != nullptr ? user->pw_name : "guest");
}

GameLink link_from(const std::string& value) {
    const auto link = GameLink::parse(value);
    if (!link)
        throw UsageError("expected HOST, HOST:PORT or a link such as http://HOST:6464/g/CODE, not " +
                         text::quoted(value));
    return *link;
}

/// Fills one `Options`. The options are applied in the order listed, so a later one may look at an earlier.
class OptionReader {
public:
    explicit OptionReader(const Settings& settings)
        : settings_(settings),
          options_{.server = address_from(settings.server),
                   .name = settings.name.empty() ? login_name() : settings.name} {}

    std::optional<Options> read_for_playing(int argc, const char* const* argv) {
        cli::CommandLine command_line{
            .program = "chess-client",
            .summary = "Plays chess in the terminal, online or offline. Press ? for the keys.",
            .examples =
                "Examples:\n  chess-client\n  chess-client chess.example.org --name alice --play 5+3\n  chess-client "
                "chess.example.org:7000 --join k7m2qx\n  chess-client http://chess.example.org:6464/g/k7m2qx\n"
                "  chess-client --computer 4 --color black --time untimed\n  chess-client --local --variant "
                "crazyhouse\n  chess-client chess.example.org --export "
                "mine.pgn\n  chess-client review games.pgn    # see chess-client review --help\n  chess-client "
                "import-puzzles lichess_db_puzzle.csv.zst"};
        for (const auto& group : {server_options(), destination_options(), game_options(), export_options(),
                                  file_options(), options_.engine.options(), screen_options()})
            std::ranges::copy(group, std::back_inserter(command_line.options));
        OfflineImport puzzle_import;
        command_line.other_forms = {review_form(), puzzle_import.form()};
        if (!command_line.parse(argc, argv)) return std::nullopt;
        settle();
        return options_;
    }

    /// The word "review", if it is the first that is neither an option nor an option's value. After options and with
    /// nothing to follow, it is the name of a host.
    std::vector<const char*>::iterator find_review_word(std::vector<const char*>& arguments) {
        std::vector<Option> known = review_form().options;
        std::ranges::copy(server_options(), std::back_inserter(known));
        auto word = std::next(arguments.begin(), arguments.empty() ? 0 : 1);
        while (word != arguments.end() && std::string_view(*word).starts_with('-')) {
            const auto option = std::ranges::find(known, *word++, &Option::name);
            if (word != arguments.end() && option != known.end() && option->takes != Takes::nothing) ++word;
        }
        const bool is_found = word != arguments.end() && std::string_view(*word) == "review" &&
                              (word == arguments.begin() + 1 || word + 1 != arguments.end());
        return is_found ? word : arguments.end();
    }

    std::optional<Options> read_for_review(int argc, const char* const* argv) {
        if (!review_form().parse(argc, argv)) return std::nullopt;
        if (!options_.review) throw UsageError("name the FILE to review");
        options_.server_kind = ServerKind::none;
        return options_;
    }

private:
    cli::CommandLine review_form() {
        cli::CommandLine command_line{
            .program = "chess-client review",
            .summary = "Lists the games of a PGN file, to step through and analyse.",
            .examples =
                "Examples:\n  chess-client review games.pgn\n  chess-client review games.pgn.zst --list\n  cat *.pgn | "
                "chess-client review - --list",
            .options = {{"FILE", Takes::value, "", "The file, or - for standard input",
                         [this](const std::string& value) { options_.review = value; }},
                        flag("--list", "Print a line for each game: number, White, Black, result, plies and final FEN",
                             options_.list)}};
        for (const auto& group : {file_options(), options_.engine.options(), screen_options()})
            std::ranges::copy(group, std::back_inserter(command_line.options));
        return command_line;
    }

    std::vector<Option> file_options() {
        return {{"--encoding",
                 Takes::value,
                 "NAME",
                 "The encoding of PGN files to review (default: Unicode or windows-1252)",
                 [this](const std::string& value) {
                     try {
                         std::ignore = text::Decoder(value);
                     } catch (const std::runtime_error& unknown) {
                         throw UsageError(unknown.what());
                     }
                     options_.encoding = value;
                 },
                 {"windows-1250", "windows-1251", "windows-1252", "koi8-r", "cp437", "shift_jis", "gb18030"}},
                {"--piece-letters", Takes::value, "LANGUAGE",
                 "The piece letters in PGN files to review: a language such as de, or five letters such as KDTLS",
                 [this](const std::string& value) {
                     const auto letters = PieceLetters::parse(value);
                     if (!letters)
                         throw UsageError(fmt::format(
                             "expected the capitals for king, queen, rook, bishop and knight, or one of {}; not {}",
                             fmt::join(PieceLetters::languages(), ", "), text::quoted(value)));
                     options_.piece_letters = *letters;
                 },
                 PieceLetters::languages()},
                {"--openings", Takes::value, "PATH",
                 "The names of openings: PGN, Lichess's TSV, or a folder of them (default: pgn-extract's)",
                 [this](const std::string& value) {
                     auto book = read_opening_book(with_home(value));
                     if (!book) throw UsageError(book.error());
                     options_.openings = std::make_shared<const OpeningBook>(*std::move(book));
                     options_.openings_path = value;
                 }}};
    }

    std::vector<Option> server_options() {
        return {
            {"HOST", Takes::value, "[:PORT]",
             "The server, or a link to a game on it (default: from the settings, or localhost:6464)",
             [this](const std::string& value) {
                 const GameLink link = GameLink::is_meant(value) ? link_from(value) : GameLink{address_from(value)};
                 if (link.game) go_to(proto::Join{*link.game});
                 options_.server = link.server;
                 options_.needs_server = true;
             }},
            {"--name", Takes::value, "NAME", "Your name (default: from the settings, or your login name)",
             [this](const std::string& value) { options_.name = value; }},
            flag("--plain", "Do not encrypt the connection", options_.plain),
            {"--forget", Takes::value, "HOST", "Drop the remembered certificate of that server, and exit",
             [this](const std::string& value) { options_.forget = address_from(value); }},
        };
    }

    std::vector<Option> screen_options() {
        return {flag("--ascii", "Draw with letters and plain characters only", options_.ascii),
                flag("--text", "Go line by line: for screen readers, dumb terminals and scripts", options_.text)};
    }

    std::vector<Option> destination_options() {
        return {
            {"--play", Takes::optional_value, "[5+3]", "Look for an opponent at once: minutes+increment, or untimed",
             [this](const std::string& value) {
                 go_to(proto::Seek{});
                 if (!value.empty()) options_.pace.emplace(pace_from(value));
             }},
            {"--join", Takes::value, "CODE", "Join the game with this code or link",
             [this](const std::string& value) { go_to(proto::Join{game_from(value)}); }},
            {"--watch", Takes::value, "CODE", "Watch the game with this code or link",
             [this](const std::string& value) { go_to(proto::Watch{game_from(value)}); }},
            {"--computer", Takes::optional_value, "[LEVEL]",
             "Play an engine at level 1 to 8: offline, or HOST's if there is none here",
             [this](const std::string& value) {
                 go_to(proto::Create{});
                 options_.computer = value.empty() ? settings_.level : level_from(value);
             }},
            {"--local", Takes::nothing, "", "Play offline, two at one keyboard",
             [this](const std::string&) { go_to(proto::Create{.color = proto::SeatChoice::both}); }},
            {"--offline", Takes::nothing, "", "Go to your offline games",
             [this](const std::string&) { options_.server_kind = ServerKind::offline; }},
            {"--offline-folder", Takes::value, "N", "Those that a second window of release 0.1.0 kept apart",
             [this](const std::string& value) {
                 options_.server_kind = ServerKind::offline;
                 options_.offline_folder = cli::integer_in(value, 1, most_offline_folders);
             }},
        };
    }

    std::vector<Option> game_options() {
        return {
            {"--time", Takes::value, "5+3", "Minutes+increment, or untimed (default: as last time)",
             [this](const std::string& value) { options_.pace.emplace(pace_from(value)); }},
            house_variants_option(),
            {"--variant", Takes::value, "NAME", "Such as crazyhouse, atomic, three-check, or one of the server's own",
             [this](const std::string& value) { choose_variant(value); }, variant_names()},
            {"--chess960", Takes::nothing, "", "Play Chess960",
             [this](const std::string&) {
                 if (options_.variant != Variant::standard && options_.variant != Variant::chess960)
                     throw UsageError("give only one of --variant and --chess960");
                 options_.variant = Variant::chess960;
             }},
            {"--color",
             Takes::value,
             "white|black",
             "Your side, where you can choose",
             [this](const std::string& value) {
                 const auto seat = from_name<proto::SeatChoice>(text::lowercase(value));
                 if (!seat || seat == proto::SeatChoice::both)
                     throw UsageError("expected white, black or random, not " + text::quoted(value));
                 options_.seat = *seat;
             },
             {"white", "black", "random"}},
            {"--fen", Takes::value, "FEN", "Start an offline game from this position",
             [this](const std::string& value) { set_up(value); }},
        };
    }

    Option house_variants_option() {
        Option option = variants_file_option(options_.variants);
        option.help = "House variants to play offline, from a TOML file";
        option.apply = [this, read = option.apply](const std::string& file) {
            read(file);
            options_.variants_file = file;
        };
        return option;
    }

    std::vector<std::string> variant_names() const {
        std::vector<std::string> names;
        for (const Variant* variant : options_.variants.all()) names.emplace_back(variant->name());
        return names;
    }

    /// A name that is not known here may be a house variant of the server, which `settle` checks if there is none.
    void choose_variant(const std::string& typed) {
        const auto known = options_.variants.find_typed(typed);
        std::string name = known ? std::string((*known)->name()) : text::lowercase(text::trim(typed));
        std::ranges::replace_if(name, [](char c) { return c == ' ' || c == '-'; }, '_');
        const bool is_a_name = !name.empty() && name.size() <= longest_variant_name && text::is_lower(name.front()) &&
                               name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
        if (!known && !is_a_name) throw UsageError(known.error());
        options_.variant = proto::VariantName(name);
    }

    const Variant& offline_variant() const {
        const auto known = options_.variants.find_typed(options_.variant.str());
        if (!known) throw UsageError(known.error());
        return **known;
    }

    std::vector<Option> export_options() {
        const auto job = [this]() -> Export& {
            if (!options_.export_job) throw UsageError("this goes with --export");
            return *options_.export_job;
        };
        return {
            {"--export", Takes::value, "FILE", "Save all your finished games as PGN, and exit",
             [this](const std::string& value) { options_.export_job = {.file = value}; }},
            {"--game", Takes::value, "CODE", "Export only this game",
             [job](const std::string& value) { job().game = proto::GameCode(value); }},
            {"--force", Takes::nothing, "", "Let the export overwrite a file",
             [job](const std::string&) { job().may_overwrite = true; }},
        };
    }

    /// A link names the server too, unless HOST has.
    proto::GameCode game_from(const std::string& value) {
        if (!GameLink::is_meant(value)) return proto::GameCode(value);
        const auto link = GameLink::parse(value);
        if (!link || !link->game)
            throw UsageError("expected a code, or a link that ends in /g/CODE, not " + text::quoted(value));
        if (!options_.needs_server) options_.server = link->server;
        return *link->game;
    }

    void go_to(Destination destination) {
        if (options_.destination.index() != 0)
            throw UsageError("give only one of a game's link, --play, --join, --watch, --computer and --local");
        options_.destination = std::move(destination);
    }

    void set_up(const std::string& fen) {
        auto* game = std::get_if<proto::Create>(&options_.destination);
        if (game == nullptr) throw UsageError("this goes with --computer or --local");
        const auto position = parse_fen(fen, offline_variant());
        if (!position) throw UsageError(position.error().message);
        if (const auto outcome = Game(*position).outcome())
            throw UsageError("the game is over in that position: " + describe(*outcome, position->variant()));
        game->fen = fen;
        if (options_.seat == proto::SeatChoice::random)
            options_.seat = position->turn() == Color::white ? proto::SeatChoice::white : proto::SeatChoice::black;
    }

    /// With --computer and a HOST: in a variant that only the server has, or on a machine that has no engine and was
    /// not told of one.
    void turn_to_servers_computer() {
        const bool names_an_engine = options_.engine.command || options_.engine.settings;
        if (!options_.computer || !options_.needs_server || options_.server_kind != ServerKind::online) return;
        const bool is_known_here = options_.variants.find(options_.variant.str()) != nullptr;
        if (is_known_here && (names_an_engine || find_engine(options_, settings_))) return;
        options_.destination = proto::PlayComputer{.level = options_.computer->number(),
                                                   .color = options_.seat,
                                                   .variant = options_.variant,
                                                   .fen = std::get<proto::Create>(options_.destination).fen};
        options_.computer.reset();
    }

    void settle() {
        turn_to_servers_computer();
        const bool has_destination = options_.destination.index() != 0;
        if (options_.export_job && has_destination)
            throw UsageError("--export plays no game; for offline games, give --offline");
        if (auto* game = std::get_if<proto::Create>(&options_.destination)) {
            options_.server_kind = ServerKind::offline;
            game->variant = options_.variant;
            if (options_.computer) game->color = options_.seat;
        }
        if (options_.server_kind == ServerKind::offline && std::holds_alternative<proto::Seek>(options_.destination))
            throw UsageError("there is nobody to seek offline; try --computer");
        if (options_.server_kind == ServerKind::offline) std::ignore = offline_variant();
        options_.needs_server = options_.needs_server || has_destination || options_.text || options_.export_job ||
                                options_.server_kind == ServerKind::offline;
    }

    const Settings& settings_;
    Options options_;
};

}  // namespace

std::optional<Options> read_options(int argc, const char* const* argv, const Settings& settings) {
    OptionReader reader(settings);
    std::vector<const char*> arguments(argv, argv + argc);
    const auto word = reader.find_review_word(arguments);
    if (word == arguments.end()) return reader.read_for_playing(argc, argv);
    arguments.erase(word);
    return reader.read_for_review(argc - 1, arguments.data());
}

Result<EngineCommand, std::string> find_engine(const Options& options, const Settings& settings) {
    const auto [command, engine_options] = engine_choice(options, settings);
    return EngineCommand::find(command, engine_options);
}

std::pair<std::string, std::string> engine_choice(const Options& options, const Settings& settings) {
    // The options in the settings are for the engine in the settings.
    const EngineChoice& choice = options.engine;
    return {choice.command.value_or(settings.engine),
            choice.settings.value_or(choice.command ? "" : settings.engine_options)};
}

}  // namespace chess::client
