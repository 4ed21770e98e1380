#include "server/app/options.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/base/environment.hpp"
#include "common/cli/command_line.hpp"
#include "common/variant_file/variant_file.hpp"
#include "proto/core/address.hpp"

namespace chess::server {
namespace {

using cli::Option;
using cli::UsageError;
using Takes = Option::Takes;

constexpr const char* examples =
    R"(Each option but a command's own is also an environment variable (CHESS_DATA_DIR) and a key in
the --config file (data-dir). A flag comes before the environment, and that before the file.

Examples:
  chess-server
  chess-server --bind 127.0.0.1 --port 7000 --data-dir ./games
  chess-server --variants-file house.toml
  chess-server --database postgresql://chess@db.example.org/chess
  chess-server backup monday.db     # safe while it serves
  chess-server restore monday.db    # with the server stopped
  chess-server address              # the host and port that these options give, for a health check

These work while it serves. A guest is named by the id that the list gives.
  chess-server players
  chess-server create-account NAME  # prints a password
  chess-server reset-password NAME  # the same
  chess-server create-token NAME    # for the Lichess API; --new --bot makes a bot account too
  chess-server delete-account NAME
  chess-server ban NAME             # may have --reason TEXT and --hours N
  chess-server unban NAME
  chess-server organiser NAME       # grants the role; --revoke takes it away
  chess-server import-players members.csv > invitations.csv
  chess-server import-puzzles lichess_db_puzzle.csv.zst
  chess-server export-games --from 2026-09-01 --to 2026-12-31 > autumn.pgn
  chess-server export-ratings > ratings.csv
  chess-server motd "Club night is on Friday"
  chess-server acts                 # what organisers and the operator have done

This needs no database.
  chess-server pair open.trf        # the next Swiss round of a TRF file)";

/// An option that sets a count or a duration, whose present value is its default.
template <class Amount>
Option amount(const char* name, std::string_view help, Amount& target, int most = 10'000'000) {
    return {name, Takes::value, "N", fmt::format("{} (default: {})", help, target / Amount(1)),
            [&target, most](const std::string& value) { target = Amount(cli::integer_in(value, 1, most)); }};
}

std::vector<Option> limit_options(Limits& limits) {
    return {
        amount("--max-connections", "Connections in all", limits.connections),
        amount("--max-connections-per-address", "Connections from one address", limits.connections_per_address),
        amount("--max-requests-per-second", "Requests on one connection", limits.requests_per_second),
        amount("--max-games", "Unfinished games in all", limits.games),
        amount("--max-games-per-address", "Unfinished games opened from one address", limits.games_per_address),
        amount("--max-games-per-player", "Unfinished games of one player", limits.games_per_player),
        amount("--max-computer-games-per-address", "Unfinished games against the computer from one address",
               limits.computer_games_per_address),
        amount("--max-computer-games-per-player", "The same for one player", limits.computer_games_per_player),
        amount("--max-new-guests-per-hour", "New guests from one address", limits.new_guests_per_hour),
        amount("--max-guests", "Guests kept before those who never played are dropped", limits.guests),
        amount("--max-seeks-per-player", "Open seeks of one player", limits.seeks_per_player),
        amount("--max-watched-games", "Games that one connection watches", limits.watched_per_connection),
        amount("--hello-seconds", "Time to say hello", limits.hello_timeout),
        amount("--idle-days", "Life of an untimed game or an invitation without a move", limits.idle_limit, 36'500),
        amount("--restart-grace-seconds", "How long clocks wait for a player after a restart", limits.restart_grace),
    };
}

std::vector<Option> membership_options(Options& options) {
    Limits& limits = options.limits;
    return {
        {.name = "--club-code",
         .value_name = "CODE",
         .help = "Needed to register; an empty one closes registration",
         .apply =
             [&options](const std::string& value) {
                 options.limits.club_code = text::trim(value);
                 options.is_club_code_empty = options.limits.club_code.empty();
             },
         .notices_empty = true},
        cli::flag("--close-registration", "Only the operator creates accounts", limits.registration_closed),
        cli::flag("--offline", "For chess-client: games never expire, and their clocks run only while watched",
                  limits.offline),
        cli::flag("--refuse-guests", "Only accounts may connect", limits.refuse_guests),
    };
}

std::string address_from(const std::string& value) {
    if (!Listener::is_address(value)) throw UsageError("expected an IP address, not " + text::quoted(value));
    return value;
}

IpRange network_from(const std::string& value) {
    const auto network = IpRange::parse(value);
    if (!network) throw UsageError("expected addresses such as 192.0.2.0/24, not " + text::quoted(value));
    return *network;
}

std::uint16_t port_from(const std::string& value) {
    return static_cast<std::uint16_t>(cli::integer_in(value, 0, 65535));
}

std::vector<Option> watching_options(MetricsOptions& metrics, LogOptions& log) {
    return {
        {"--metrics-port", Takes::value, "N", "Serve /metrics, /health and /leader on this port (default: off)",
         [&](const std::string& value) { metrics.port = port_from(value); }},
        {"--metrics-bind", Takes::value, "ADDRESS", "The address for that (default: 127.0.0.1)",
         [&](const std::string& value) { metrics.address = address_from(value); }},
        {"--log-level", Takes::value, "LEVEL", "debug, info, warning or error (default: info)",
         [&](const std::string& value) {
             const auto level = from_name<Severity>(text::lowercase(text::trim(value)));
             if (!level) throw UsageError("expected debug, info, warning or error, not " + text::quoted(value));
             log.least = *level;
         },
         cli::names_of<Severity>()},
        {"--log-format",
         Takes::value,
         "FORMAT",
         "text or json (default: text)",
         [&](const std::string& value) {
             const std::string format = text::lowercase(text::trim(value));
             if (format != "text" && format != "json")
                 throw UsageError("expected text or json, not " + text::quoted(value));
             log.json = format == "json";
         },
         {"text", "json"}},
    };
}

std::vector<Option> listener_options(ListenerOptions& listener) {
    return {
        {"--bind", Takes::value, "ADDRESS", "Address to listen on (default: all)",
         [&](const std::string& value) { listener.address = address_from(value); }},
        {"--port", Takes::value, "N", "Port to listen on; 0 picks a free one (default: 6464)",
         [&](const std::string& value) { listener.port = port_from(value); }},
        {"--trust", Takes::values, "CIDR", "Exempt these addresses from per-client limits; may be repeated",
         [&](const std::string& value) { listener.networks.trusted.push_back(network_from(value)); }},
        {"--proxy-protocol", Takes::values, "CIDR", "Require a PROXY header from these addresses; may be repeated",
         [&](const std::string& value) { listener.header_senders.push_back(network_from(value)); }},
    };
}

std::vector<Option> ssh_options(Options& options) {
    SshLimits& limits = options.ssh;
    return {
        cli::flag("--no-ssh", "Take no visitors by ssh", options.no_ssh),
        amount("--max-ssh-visitors", "Visitors by ssh in all, each a process", limits.visitors, 4000),
        amount("--max-ssh-visitors-per-address", "Visitors by ssh from one address", limits.visitors_per_address),
        amount("--ssh-login-seconds", "Time for ssh to log in and ask for the client", limits.login_time, 3600),
        amount("--ssh-idle-seconds", "How long a visit by ssh lasts without a key", limits.idle_time),
    };
}

std::vector<Option> web_options(Options& options) {
    return {
        cli::flag("--no-web", "Serve no page for browsers, no WebSocket and no Lichess API", options.no_web),
        {"--public-url", Takes::value, "URL", "The link that players give their friends (default: from the address)",
         [&](const std::string& value) {
             options.public_url = SiteAddress::parse(value);
             if (!options.public_url)
                 throw UsageError("expected a URL with no path, such as https://chess.example.org, not " +
                                  text::quoted(value));
         }},
        {"--proxy", Takes::values, "CIDR", "Believe X-Forwarded-For and -Proto from these addresses; may be repeated",
         [&](const std::string& value) { options.listener.networks.proxies.push_back(network_from(value)); }},
    };
}

std::filesystem::path path_from(const std::string& value) {
    if (value.empty()) throw UsageError("expected a path");
    return with_home(value);
}

/// The message does not repeat the value, which may hold a password.
std::string database_from(const std::string& value) {
    std::string url(text::trim(value));
    if (!url.starts_with("postgresql://") && !url.starts_with("postgres://"))
        throw UsageError("expected a URL such as postgresql://chess@db.example.org/chess");
    return url;
}

Option openings_option(Options& options) {
    return {.name = "--openings",
            .takes = Takes::value,
            .value_name = "PATH",
            .help = "Names of openings: PGN, Lichess's TSV, or a folder; empty for none (default: pgn-extract's)",
            .apply =
                [&](const std::string& value) {
                    options.openings = value.empty() ? std::filesystem::path() : path_from(value);
                },
            .notices_empty = true};
}

}  // namespace

OpeningBook Options::read_openings() const {
    if (!openings) return installed_opening_book();
    if (openings->empty()) return {};
    auto book = read_opening_book(*openings);
    if (!book) throw std::runtime_error("--openings: " + book.error());
    return *std::move(book);
}

std::optional<Options> read_options(int argc, const char* const* argv) {
    Options options;
    CertificateFiles tls;
    if (const auto folder = data_folder()) options.data_dir = *folder / "server";
    cli::CommandLine command_line{
        .program = "chess-server",
        .summary = "Referees chess games for chess-client and browsers, and keeps every move on disk.",
        .examples = examples,
        .options =
            {
                {"--data-dir", Takes::value, "DIR",
                 "Folder of the database (default: $XDG_DATA_HOME/terminal-chess/server)",
                 [&](const std::string& value) { options.data_dir = path_from(value); }},
                {"--database", Takes::value, "URL", "postgresql://... in place of SQLite; several servers may share it",
                 [&](const std::string& value) { options.database = database_from(value); }},
                {"--public-address", Takes::value, "HOST[:PORT]",
                 "The address that players give their friends (default: a LAN address)",
                 [&](const std::string& value) {
                     if (value.empty() || !proto::Address::parse(value))
                         throw UsageError("expected HOST or HOST:PORT, not " + text::quoted(value));
                     options.public_address = text::trim(value);
                 }},
                {"--tls-cert", Takes::value, "FILE",
                 "Certificate and chain in PEM, read again on SIGHUP (default: its own)",
                 [&](const std::string& value) { tls.certificate = path_from(value); }},
                {"--tls-key", Takes::value, "FILE", "The key of that certificate",
                 [&](const std::string& value) { tls.key = path_from(value); }},
                cli::flag("--require-tls", "Refuse connections that are not encrypted", options.limits.require_tls),
                variants_file_option(options.variants),
                openings_option(options),
            },
        .environment_prefix = "CHESS_"};
    const std::vector<Option> of_commands = command_options(options.command);
    command_line.options.insert(command_line.options.begin(), of_commands.begin(), of_commands.end());
    for (const auto& group : {listener_options(options.listener), web_options(options), ssh_options(options),
                              membership_options(options), engine_options(options.engines),
                              watching_options(options.metrics, options.log), limit_options(options.limits)}) {
        command_line.options.insert(command_line.options.end(), group.begin(), group.end());
    }
    if (!command_line.parse(argc, argv)) return std::nullopt;
    check_command(options.command);
    if (options.is_club_code_empty) options.limits.registration_closed = true;
    if (options.limits.offline) options.limits.restart_grace = options.limits.idle_limit = std::chrono::days(36'500);
    if (tls.certificate.empty() != tls.key.empty()) throw UsageError("--tls-cert and --tls-key go together");
    if (!tls.key.empty()) options.certificate = tls;
    const Task task = options.command.task;
    const bool needs_folder = options.database ? task == Task::restore : task != Task::pair;
    if (options.data_dir.empty() && needs_folder) throw UsageError("HOME is not set, so --data-dir is needed");
    return options;
}

}  // namespace chess::server
