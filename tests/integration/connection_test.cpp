#include <gmock/gmock.h>

#include "common/notation/uci.hpp"
#include "running_server.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

/// Each test misbehaves beside a game, which must go on.
class Connections : public testing::Test {
protected:
    void TearDown() override { EXPECT_EQ(bystanders_.play("e4 e5")["ply"], 2); }

    RunningServer server_{{}, {}, loopback()};
    std::uint16_t port_ = server_.port();
    Pair bystanders_{port_};
};

TEST_F(Connections, StayUsableAfterBadInput) {
    WireClient client(Socket::connect(port_));
    EXPECT_EQ(client.outcome_of("seek"), "hello_required");
    client.socket().write("nonsense\n" + std::string(8000, '[') + "\n");
    EXPECT_EQ(client.reply()["code"], "bad_json");
    EXPECT_EQ(client.reply()["code"], "bad_json");
    EXPECT_EQ(client.outcome_of("hello", {{"protocol", 1}}), "ok");
    EXPECT_EQ(client.outcome_of("hello", {{"protocol", 1}}), "bad_request");
}

TEST_F(Connections, CloseInGoodOrderAfterAHugeLine) {
    WireClient client(port_, "a");
    client.socket().write(R"({"type":"create"})"
                          "\n" +
                          std::string(200'000, 'x'));
    EXPECT_EQ(client.reply()["type"], "ok");
    EXPECT_EQ(client.reply()["code"], "too_large");
    EXPECT_EQ(client.socket().read_line(), std::nullopt);
}

TEST_F(Connections, CloseAfterAnUnknownProtocol) {
    WireClient client(Socket::connect(port_));
    EXPECT_EQ(client.outcome_of("hello", {{"protocol", 2}}), "unsupported_protocol");
    EXPECT_EQ(client.socket().read_line(), std::nullopt);
}

TEST_F(Connections, AnswerInOrderAllThatWasSentBeforeTheEndOfInput) {
    WireClient client(Socket::connect(port_));
    std::string script = R"({"type":"hello","protocol":1,"id":0})";
    for (int id = 1; id <= 60; ++id)
        script += '\n' + Json{{"type", id % 3 == 0 ? "create" : "ping"}, {"id", id}}.dump();
    client.socket().write(script);
    client.socket().stop_writing();
    for (int id = 0; id <= 60; ++id) EXPECT_EQ(client.reply()["id"], id);
}

TEST_F(Connections, OfSpectatorsWhoStopReadingSkipToAFullState) {
    std::mt19937 luck(2);
    const server::Match match = random_match(luck, 100);
    ASSERT_EQ(match.game().ply(), 100);
    const Variant& variant = match.game().position().variant();
    WireClient player(port_, "solo");
    const std::string game = player.must(
        "create", {{"color", "both"}, {"fen", match.terms().start_fen}, {"variant", variant.name()}})["game"];
    WireClient deaf(Socket::connect(port_, 2048));
    deaf.must("hello", {{"protocol", 1}});
    deaf.must("watch", {{"game", game}});
    for (const MoveCommand& played : match.game().history())
        player.must("move", {{"game", game}, {"move", to_uci(played.move(), variant)}});

    int states = 1;
    Json state = deaf.event("state");
    for (; state["ply"] != 100; ++states) state = deaf.event("state");
    EXPECT_LT(states, 80);
    EXPECT_EQ(state["moves"].size(), 100);
}

TEST_F(Connections, AreDroppedWhenTheyStopReading) {
    WireClient deaf(Socket::connect(port_, 4096));
    deaf.must("hello", {{"protocol", 1}});
    const std::string request = Json{{"type", "ping"}, {"id", std::string(16'000, 'x')}}.dump() + '\n';
    int sent = 0;
    while (sent < 4000 && deaf.socket().write(request)) ++sent;
    EXPECT_LT(sent, 4000);
}

}  // namespace
}  // namespace chess::test
