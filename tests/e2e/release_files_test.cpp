#include "common/channel/certificate.hpp"
#include "release.hpp"

namespace chess::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// 127.0.0.1 as one number, since the client pins no certificate of what it knows for loopback.
std::string pinned_address(const ServerProgram& server, char separator = ':') {
    return "2130706433" + (separator + std::to_string(server.port()));
}

std::string in_state(const std::string& name) {
    return ".local/state/terminal-chess/" + name;
}

TEST_F(Release, SettingsAreAllRead) {
    install("settings.toml", ".config/terminal-chess/settings.toml");
    const std::string shown = run_client({"--offline"}, "settings\n");
    for (const char* setting :
         {"theme: ocean", "pieces: letters", "bell: on", "auto-queen: on", "quick-entry: on", "rated: on",
          "auto-flip: on", "level: 6", "engine: /usr/games/gnuchess --uci", "engine-options: Hash=32, OwnBook=false",
          "server: chess.example.org:7000", "name: Zoë"})
        EXPECT_THAT(shown, HasSubstr(setting));
    EXPECT_THAT(shown, Not(HasSubstr("settings.toml")));
}

TEST_F(Release, IdentitiesAndTheLastTimeControlAreTakenUp) {
    const ServerProgram server(stored_games());
    install("identities", in_state("identities/" + pinned_address(server, '_')));
    install("time-control", in_state("time-control"));
    EXPECT_THAT(run_client({pinned_address(server), "--name", "erin"}, "games\n"), HasSubstr("yzbx4t"));
    EXPECT_THAT(run_client({pinned_address(server), "--name", "carol"}),
                AllOf(HasSubstr("as carol."), HasSubstr("h3t46u")));
    EXPECT_THAT(run_client({pinned_address(server), "--name", "fay"}, "create\n"), HasSubstr("15+10"));
}

TEST_F(Release, PinnedCertificateStillStopsAnother) {
    const ServerProgram server;
    const std::string record = in_state("known-servers/" + pinned_address(server, '_'));
    install("known-server", record);
    EXPECT_THAT(run_client({pinned_address(server)}, "", 1), HasSubstr("has changed"));

    // The same file, with the fingerprint that the server has.
    const std::string log = server.output();
    std::string pinned = read_file(home_ / record);
    write_file(home_ / record, pinned.replace(0, 95, log.substr(log.find("(SHA-256) ") + 10, 95)));
    EXPECT_THAT(run_client({pinned_address(server)}), Not(HasSubstr("fingerprint")));
    EXPECT_THAT(read_file(home_ / record), testing::MatchesRegex("([0-9A-F]{2}:){31}[0-9A-F]{2}\n"));
}

TEST_F(Release, ServerShowsTheCertificateThatItStored) {
    const std::string pem = make_certificate("2130706433");
    const ServerProgram server(stored_games("INSERT INTO secrets VALUES('certificate','" + pem + "');"));
    std::filesystem::create_directories(home_ / in_state("known-servers"));
    write_file(home_ / in_state("known-servers/" + pinned_address(server, '_')), "trusted\n");
    EXPECT_THAT(run_client({pinned_address(server)}, "", 1), HasSubstr("no longer"));
    write_file(home_ / "authorities", pem);
    EXPECT_THAT(run_client({pinned_address(server)}), Not(HasSubstr("fingerprint")));
}

TEST_F(Release, OfflineGamesGoOnAgainstTheSameComputer) {
    const std::string folder = ".local/share/terminal-chess/offline/1";
    install("offline", folder);
    make_database(folder, read_file(fixture("offline.sql")));
    // A script's move waits for its turn, which only the computer's stored identity can bring.
    EXPECT_THAT(run_client({"--offline", "--join", "hytsrf"}, "a3\nmoves\n"),
                AllOf(HasSubstr("1. e4"), HasSubstr("2. a3")));
    run_client({"--offline", "--export", home_ / "all.pgn"});
    EXPECT_THAT(read_file(home_ / "all.pgn"), HasSubstr("1. d4 d5 0-1"));
}

}  // namespace
}  // namespace chess::test
