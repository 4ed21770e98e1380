#include "client/app/options/options.hpp"

#include <pwd.h>
#include <unistd.h>

#include "client/app/offline/offline_import.hpp"
#include "client/app/options/option_groups.hpp"
#include "client/lichess/adapter/board_rules.hpp"
#include "common/base/environment.hpp"

namespace chess::client {
namespace {

using cli::flag;
using cli::Option;
using cli::UsageError;

std::string login_name() {
    const passwd* user = getpwuid(geteuid());  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
    return environment("USER").value_or(user != nullptr ? user->pw_name : "guest");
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
                "crazyhouse\n  chess-client --lichess --play 10+5\n  chess-client chess.example.org --export "
                "mine.pgn\n  chess-client review games.pgn    # see chess-client review --help\n  chess-client "
                "import-puzzles lichess_db_puzzle.csv.zst"};
        for (const auto& group :
             {server_options(options_), lichess_options(options_), destination_options(options_, settings_),
              game_options(options_), export_options(options_), file_options(options_), options_.engine.options(),
              screen_options(options_)})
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
        std::ranges::copy(server_options(options_), std::back_inserter(known));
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
        for (const auto& group : {file_options(options_), options_.engine.options(), screen_options(options_)})
            std::ranges::copy(group, std::back_inserter(command_line.options));
        return command_line;
    }

    /// With --computer and a HOST: in a variant that only the server has, or on a machine that has no engine and was
    /// not told of one.
    void turn_to_servers_computer() {
        const bool names_an_engine = options_.engine.command || options_.engine.settings;
        if (!options_.computer || !options_.needs_server || options_.server_kind != ServerKind::online) return;
        const bool is_known_here = options_.variants.find(options_.variant.str()) != nullptr;
        if (!options_.lichess && is_known_here && (names_an_engine || find_engine(options_, settings_))) return;
        options_.destination = proto::PlayComputer{.level = options_.computer->number(),
                                                   .color = options_.seat,
                                                   .variant = options_.variant,
                                                   .fen = std::get<proto::Create>(options_.destination).fen};
        options_.computer.reset();
    }

    /// What the site would refuse is better said before any login.
    void check_for_lichess() const {
        const Destination& destination = options_.destination;
        if (options_.server_kind == ServerKind::offline || std::holds_alternative<proto::Create>(destination))
            throw UsageError("--lichess goes with neither --offline nor --local");
        if (!options_.pace) return;
        const Abilities rules = lichess::board_rules();
        auto objection = rules.objection_to(*options_.pace, std::nullopt);
        if (std::holds_alternative<proto::Seek>(destination)) objection = rules.seeks.objection_to(*options_.pace);
        if (std::holds_alternative<proto::PlayComputer>(destination))
            objection = rules.computer_games.objection_to(*options_.pace);
        if (objection) throw UsageError("Lichess's Board API does not allow that time control. " + *objection);
    }

    void settle() {
        turn_to_servers_computer();
        if (options_.lichess) check_for_lichess();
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
        if (options_.server_kind == ServerKind::offline) std::ignore = offline_variant(options_);
        options_.needs_server = options_.needs_server || has_destination || options_.text || options_.export_job ||
                                options_.server_kind == ServerKind::offline;
    }

    const Settings& settings_;
    Options options_;
};

/// An unset variable in a script must not send another server's token to lichess.org.
void refuse_empty_site(const std::vector<const char*>& arguments) {
    for (std::string_view before; const std::string_view word : arguments) {
        if (word == "--lichess=" || (before == "--lichess" && word.empty()))
            throw UsageError("--lichess: the URL is empty");
        before = word;
    }
}

}  // namespace

std::optional<Options> read_options(int argc, const char* const* argv, const Settings& settings) {
    OptionReader reader(settings);
    std::vector<const char*> arguments(argv, argv + argc);
    refuse_empty_site(arguments);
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
