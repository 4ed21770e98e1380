#include <algorithm>

#include "common/base/text.hpp"
#include "common/channel/certificate.hpp"
#include "release.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

TEST_F(Release, CommandLinesAreAllTaken) {
    const ServerProgram server(stored_games());
    make_database(".local/share/terminal-chess/server",
                  read_file(source_file("tests/integration/fixtures/format-4.sql")));
    for (const Json& line : Json::parse(read_file(fixture("command-lines.json")))) {
        auto command = line.get<Arguments>();
        const bool stays = command.at(0) == "chess-bot" && command.at(1) == "$server";
        const bool seeks = std::ranges::count(command, "--play") > 0;
        command.front() = program(command.front());
        for (std::string& word : command) {
            if (word == "$server") word = server.address();
            if (word.starts_with("~/")) word = home_ / word.substr(2);
        }
        Program run(command, environment(), seeks ? "quit\n" : "");
        if (stays) {
            run.await_output("connected to");
        } else {
            EXPECT_EQ(run.process().wait(), 0) << line << '\n' << run.output();
        }
    }
}

TEST_F(Release, ServerOptionsAreAllTakenAsKeysFlagsAndVariables) {
    write_file(home_ / "server.pem", make_certificate("chess.example.org"));
    Arguments flags{program("chess-server")};
    Environment variables = environment();
    const std::string file = read_file(fixture("server.toml"));
    for (const std::string_view line : text::split(file, "\n")) {
        if (line.starts_with('#')) continue;
        const std::string key(text::split(line).front());
        const std::string value(text::split(line.substr(key.size() + 3), "[\"]").front());
        flags.push_back("--" + key);
        if (value != "true") flags.push_back(value);
        std::string variable = "CHESS_";
        for (const char c : key) variable += c == '-' ? '_' : text::to_upper(c);
        variables[variable] = value;
    }

    for (const auto& [command, given] :
         {std::pair(Arguments{program("chess-server"), "--config", fixture("server.toml")}, environment()),
          std::pair(flags, environment()), std::pair(Arguments{program("chess-server")}, variables)}) {
        std::filesystem::remove_all(home_ / "club");
        Program server(command, given);
        WireClient guest(Socket::connect(server.announced_port()));
        EXPECT_EQ(guest.outcome_of("hello", {{"protocol", 1}}), "tls_required");
        EXPECT_THAT(server.output(), testing::StartsWith("{"));
        EXPECT_TRUE(std::filesystem::exists(home_ / "club/chess.db"));
    }
}

}  // namespace
}  // namespace chess::test
