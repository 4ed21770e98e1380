#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

TEST(TournamentBot, EntersComesBackAfterANoShowAndEndsWithTheEvent) {
    const TemporaryFolder folder;
    std::optional<ServerProgram> server(std::in_place, Arguments{"--data-dir", folder / "data"});
    const std::uint16_t port = server->port();
    const Json as_olga{
        {"token", WireClient(port, "olga").must("register", {{"name", "olga"}, {"password", "long enough"}})["token"]}};
    ASSERT_EQ(Program({program("chess-server"), "organiser", "olga", "--data-dir", folder / "data"}).process().wait(),
              0);
    const auto restart = [&] {
        server.reset();
        server.emplace(Arguments{"--data-dir", folder / "data", "--port", std::to_string(port)});
        return WireClient(port, "", as_olga);
    };

    WireClient olga = restart();
    const std::string code = olga.must("create_tournament", {{"name", "Cup"}, {"rounds", 3}})["tournament"];
    const Json about{{"tournament", code}};
    olga.must("enter", about);
    Program bot(
        {program("chess-bot"), server->address(), "--name", "gnu", "--engine", "gnuchess --uci", "--tournament", code});
    bot.await_output("entered Cup");
    olga.must("lobby");
    EXPECT_EQ(olga.event("lobby_page")["total"], 0);

    olga.must("start_round", about);
    bot.await_output("game ");
    olga.must("set_result", {{"tournament", code}, {"round", 1}, {"board", 1}, {"result", "-/-"}});
    const auto await_attendance = [&](WireClient& client, const std::string& wanted) {
        client.must("tournament", about);
        for (bool found = false; !found;) {
            const Json page = client.event("tournament_page");
            for (const Json& row : page["standings"])
                found = found || (row["entrant"]["name"] == "gnu" && row["attendance"] == wanted);
        }
    };
    await_attendance(olga, "no_show");

    WireClient back = restart();
    await_attendance(back, "present");
    back.must("end_tournament", about);
    EXPECT_EQ(bot.process().wait(), 0);
}

}  // namespace
}  // namespace chess::test
