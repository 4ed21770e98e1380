#include "client/app/options/option_groups.hpp"
#include "client/core/online/game_link.hpp"

namespace chess::client {
namespace {

GameLink link_from(const std::string& value) {
    const auto link = GameLink::parse(value);
    if (!link)
        throw cli::UsageError("expected HOST, HOST:PORT or a link such as http://HOST:6464/g/CODE, not " +
                              text::quoted(value));
    return *link;
}

}  // namespace

std::vector<cli::Option> server_options(Options& options) {
    return {
        {"HOST", Takes::value, "[:PORT]",
         "The server, or a link to a game on it (default: from the settings, or localhost:6464)",
         [&options](const std::string& value) {
             const GameLink link = GameLink::is_meant(value) ? link_from(value) : GameLink{address_from(value)};
             if (link.game) go_to(options, proto::Join{*link.game});
             options.server = link.server;
             options.needs_server = true;
         }},
        {"--name", Takes::value, "NAME", "Your name (default: from the settings, or your login name)",
         [&options](const std::string& value) { options.name = value; }},
        cli::flag("--plain", "Do not encrypt the connection", options.plain),
        {"--forget", Takes::value, "HOST", "Drop the remembered certificate of that server, and exit",
         [&options](const std::string& value) { options.forget = address_from(value); }},
    };
}

std::vector<cli::Option> lichess_options(Options& options) {
    return {{"--lichess", Takes::optional_value, "[URL]",
             "Play on lichess.org, or on the server at URL that speaks its API",
             [&options](const std::string& value) {
                 if (options.needs_server || options.plain)
                     throw cli::UsageError("this goes with neither HOST nor --plain");
                 const auto site = value.empty() ? lichess::Site::lichess_org() : lichess::Site::parse(value);
                 if (!site) throw cli::UsageError(site.error());
                 options.lichess = *site;
                 options.needs_server = true;
             }},
            {"--logout", Takes::nothing, "", "Forget your login there, and exit", [&options](const std::string&) {
                 if (!options.lichess) throw cli::UsageError("this goes with --lichess");
                 options.logs_out = true;
             }}};
}

std::vector<cli::Option> export_options(Options& options) {
    const auto job = [&options]() -> Export& {
        if (!options.export_job) throw cli::UsageError("this goes with --export");
        return *options.export_job;
    };
    return {
        {"--export", Takes::value, "FILE", "Save all your finished games as PGN, and exit",
         [&options](const std::string& value) { options.export_job = {.file = value}; }},
        {"--game", Takes::value, "CODE", "Export only this game",
         [job](const std::string& value) { job().game = proto::GameCode(value); }},
        {"--force", Takes::nothing, "", "Let the export overwrite a file",
         [job](const std::string&) { job().may_overwrite = true; }},
    };
}

}  // namespace chess::client
