#include <gtest/gtest.h>

#include "proto/core/line_framer.hpp"
#include "running_server.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

TEST(ATrustedPlayer, GetsMoreGamesAfterHelloThanAnOutboxHoldsAndThenThePingsReply) {
    constexpr int game_count = 2000;
    const RunningServer server({}, {}, loopback());
    WireClient first(server.port(), "simul");
    for (int i = 0; i < game_count; ++i) {
        first.socket().write("{\"type\":\"create\",\"color\":\"both\"}\n");
        ASSERT_TRUE(first.socket().read_line().value().starts_with(R"({"type":"ok")"));
        first.socket().read_line();
    }

    Socket again = Socket::connect(server.port());
    again.write(Json{{"type", "hello"}, {"protocol", 1}, {"token", first.greeting()["token"]}}.dump() +
                "\n{\"type\":\"ping\"}\n");
    again.stop_writing();
    again.read_line();
    int states = 0;
    std::size_t bytes = 0;
    for (std::string line; !line.starts_with(R"({"type":"ok")"); bytes += line.size()) {
        line = again.read_line().value();
        if (line.starts_with(R"({"type":"state")")) ++states;
    }
    EXPECT_EQ(states, game_count);
    EXPECT_GT(bytes, proto::longest_notice);
}

}  // namespace
}  // namespace chess::test
