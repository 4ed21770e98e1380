#include <csignal>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "common/base/text.hpp"
#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {

namespace {

using testing::HasSubstr;

class MetricsPort : public testing::Test {
protected:
    std::string fetch(const std::string& request) const {
        Socket socket = Socket::connect(port_);
        socket.write(request + "\r\nHost: localhost\r\n\r\n");
        std::string response;
        while (const auto line = socket.read_line()) response += *line + '\n';
        return response;
    }

    void await_page(const std::string& path, const std::string& words) const {
        std::string page;
        eventually([&] { return (page = fetch("GET " + path + " HTTP/1.1")).find(words) != std::string::npos; },
                   [&] { return words + " in:\n" + page; });
    }

    ServerProgram server_{{"--metrics-port", "0"}};
    std::uint16_t port_ = server_.announced_port("metrics at http://127.0.0.1:");
};

TEST_F(MetricsPort, CountsWhatHappens) {
    Pair pair(server_.port());
    pair.play("e4 e5 Nf3");
    EXPECT_EQ(pair.white.outcome_of("move", pair.about({{"move", "d4"}})), "not_your_turn");
    const std::string page = fetch("GET /metrics?x=1 HTTP/1.1");
    for (const char* line :
         {"\nchess_connections 2\n", "\nchess_games 1\n", "\nchess_moves_total 3\n", "{code=\"not_your_turn\"} 1\n",
          "{code=\"stale\"} 0\n", "\nchess_commit_seconds_count 7\n", "\nchess_event_loop_delay_seconds_count "})
        EXPECT_THAT(page, HasSubstr(line));
}

TEST_F(MetricsPort, IsUnhealthyWhileTheDiskIsFullThoughNobodyPlays) {
    await_page("/health", "200 OK");
    rlimit before{};
    ASSERT_EQ(prlimit(server_.process().id(), RLIMIT_FSIZE, nullptr, &before), 0);
    const rlimit full{.rlim_cur = 4096, .rlim_max = before.rlim_max};
    ASSERT_EQ(prlimit(server_.process().id(), RLIMIT_FSIZE, &full, nullptr), 0);
    await_page("/health", "503 ");
    EXPECT_THAT(server_.output(), HasSubstr("error storage is failing"));
    ASSERT_EQ(prlimit(server_.process().id(), RLIMIT_FSIZE, &before, nullptr), 0);
    await_page("/health", "200 OK");
}

TEST_F(MetricsPort, SaysWhatIsWrongWithARequest) {
    EXPECT_THAT(fetch("GET / HTTP/1.1"), testing::AllOf(HasSubstr("404 "), HasSubstr("/metrics")));
    EXPECT_THAT(fetch("POST /metrics HTTP/1.1"), HasSubstr("501 "));
    EXPECT_THAT(fetch("hello"), HasSubstr("400 "));
    EXPECT_THAT(fetch("HEAD /metrics HTTP/1.1"), testing::EndsWith("\r\n\r\n"));
}

TEST_F(MetricsPort, BoundsItsConnections) {
    std::vector<Socket> silent;
    while (silent.size() < 16) silent.push_back(Socket::connect(port_));
    EXPECT_EQ(Socket::connect(port_).read_line(), std::nullopt);
    silent.front().write("GET /health HTTP/1.0\r\n\r\n");
    EXPECT_EQ(silent.front().read_line(), "HTTP/1.1 200 OK\r");
}

/// The log of a server that has refused a thousand requests.
std::string log_after_a_flood(const Arguments& options) {
    ServerProgram server(options);
    WireClient client(server.port(), "mallory");
    for (int i = 0; i < 1000; ++i) client.socket().write("\x1b[2J\n");
    for (int i = 0; i < 1000; ++i) client.reply();
    server.process().signal(SIGTERM);
    EXPECT_EQ(server.process().wait(), 0);
    return server.output();
}

TEST(Logs, SayNothingOfBadRequestsUnlessAsked) {
    EXPECT_THAT(log_after_a_flood({}), testing::Not(HasSubstr("refused")));
}

TEST(Logs, AreJsonOnRequestAndCountWhatAFloodLeavesOut) {
    const TemporaryFolder folder;
    const std::string log =
        log_after_a_flood({"--log-level", "debug", "--log-format", "json", "--data-dir", folder / "a \"b\""});
    std::map<std::string, std::vector<std::string>> by_level;
    for (const std::string_view line : text::split(log, "\n")) {
        const Json entry = Json::parse(line);
        EXPECT_THAT(entry["time"].get<std::string>(), testing::MatchesRegex("....-..-..T..:..:..\\....Z"));
        by_level[entry["level"]].push_back(entry["message"]);
    }
    EXPECT_THAT(by_level["info"], testing::Contains(HasSubstr("a \"b\"")));
    ASSERT_EQ(by_level["debug"].size(), 101);
    EXPECT_THAT(by_level["debug"].front(), testing::EndsWith(": bad_json"));
    EXPECT_EQ(by_level["debug"].back(), "lines left out: 900");
}

}  // namespace

}  // namespace chess::test
