#include <csignal>

#include "client_terminal.hpp"
#include "tests/harness/postgres_cluster.hpp"
#include "tests/support/browser.hpp"
#include "tests/support/proxy_headers.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// A chess-server on a shared database, whether or not it has the lead.
class SharingServer : public Program {
public:
    explicit SharingServer(const std::string& url, const Arguments& options = {}, std::uint16_t port = 0)
        : Program(command(options, port), {{"CHESS_DATABASE", url}, {"CHESS_OPENINGS", ""}}),
          health_port_(announced_port("metrics at http://127.0.0.1:")) {}

    std::uint16_t health_port() const { return health_port_; }
    std::uint16_t standby_port() { return announced_port("standing by on 127.0.0.1:"); }
    std::string get(const std::string& path) const { return http_get(health_port_, path); }

    /// The rest of the first line with those words.
    std::string logged(const std::string& words) const {
        await_output(words);
        const std::string log = output();
        const std::size_t start = log.find(words);
        return log.substr(start, log.find('\n', start) - start);
    }

private:
    static Arguments command(const Arguments& options, std::uint16_t port) {
        Arguments words{program("chess-server"), "--bind",         "127.0.0.1", "--port",
                        std::to_string(port),    "--metrics-port", "0"};
        words.insert(words.end(), options.begin(), options.end());
        return words;
    }

    std::uint16_t health_port_;
};

/// A client that has said hello behind the header that HAProxy would send for a visitor with TLS.
WireClient beside_haproxy(std::uint16_t port, Json hello = Json::object()) {
    WireClient client(Socket::connect(port));
    client.socket().write(binary_header_from(1, ssl_field(true)));
    hello["protocol"] = 1;
    client.must("hello", hello);
    return client;
}

class TakeOver : public testing::Test {
protected:
    /// HAProxy, as it is shipped, in front of a leader and a standby that take its header. Returns its address.
    std::string start_haproxy(SharingServer& one, SharingServer& two) {
        const Environment places{{"PLAYERS", "127.0.0.1:" + std::to_string(Socket::listen().port())},
                                 {"SERVER_ONE", "127.0.0.1"},
                                 {"PORT_ONE", std::to_string(one.announced_port())},
                                 {"HEALTH_ONE", std::to_string(one.health_port())},
                                 {"SERVER_TWO", "127.0.0.1"},
                                 {"PORT_TWO", std::to_string(two.standby_port())},
                                 {"HEALTH_TWO", std::to_string(two.health_port())}};
        haproxy_.emplace(Arguments{"/usr/sbin/haproxy", "-db", "-n", "100", "-f", source_file("docker/haproxy.cfg")},
                         places);
        haproxy_->await_output("to_one/two is DOWN");
        return places.at("PLAYERS");
    }

    PostgresCluster cluster_;
    std::string url_ = cluster_.url();
    std::optional<Program> haproxy_;
};

TEST_F(TakeOver, AStandbyTakesNoPlayersUntilItHasTheLeadersGamesAndKeys) {
    SharingServer leader(url_);
    Pair pair(leader.announced_port());
    pair.play("e4 e5");
    const std::uint16_t port = Socket::listen().port();
    SharingServer standby(url_, {}, port);
    standby.await_output("standing by on 127.0.0.1:" + std::to_string(port));

    EXPECT_THAT(leader.get("/leader"), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(standby.get("/leader"), StartsWith("HTTP/1.1 503"));
    EXPECT_THAT(standby.get("/health"), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(standby.get("/metrics"), HasSubstr("\nchess_leader 0\n"));
    EXPECT_EQ(Json::parse(exchange_with(port, plain_hello().dump() + '\n'))["code"], "unavailable");
    EXPECT_THAT(http_get(port, "/"), StartsWith("HTTP/1.1 503"));
    EXPECT_THAT(standby.output(), Not(HasSubstr("listening on")));
    Program container_check({source_file("docker/health-check"), std::to_string(standby.process().id())},
                            {{"PATH", program("") + ":/usr/bin:/bin"}, {"CHESS_DATABASE", url_}});
    EXPECT_EQ(container_check.process().wait(), 0) << container_check.output();

    leader.process().signal(SIGTERM);
    EXPECT_EQ(leader.process().wait(), 0);
    ASSERT_EQ(standby.announced_port(), port);
    EXPECT_EQ(WireClient(port, "", {{"token", pair.white.greeting()["token"]}}).state(pair.game)["ply"], 2);
    EXPECT_EQ(standby.logged("certificate fingerprint"), leader.logged("certificate fingerprint"));
    EXPECT_EQ(standby.logged("ssh host key"), leader.logged("ssh host key"));
    EXPECT_THAT(standby.output() + leader.output(), Not(HasSubstr(cluster_.password())));
}

TEST_F(TakeOver, ALeaderWhoseEpochHasPassedDropsItsPlayersAndStartsAfresh) {
    SharingServer server(url_);
    Pair pair(server.announced_port());
    pair.play("e4");
    cluster_.sql("UPDATE leadership SET epoch = epoch + 1");
    while (pair.black.socket().read_line()) {
    }
    server.await_output("taking the lead, with epoch 3");
    eventually([&] { return server.output().rfind("listening on") > server.output().find("epoch 3"); },
               [&] { return server.output(); });
    WireClient back(server.announced_port(), "", {{"token", pair.black.greeting()["token"]}});
    EXPECT_EQ(back.outcome_of("move", pair.about({{"move", "e5"}})), "ok");
    server.process().signal(SIGTERM);
    EXPECT_EQ(server.process().wait(), 0) << server.output();
}

TEST_F(TakeOver, AWriteThatNeverEndsDoesNotHoldUpTheSuccessor) {
    std::optional<SharingServer> leader(std::in_place, url_);
    SharingServer standby(url_);
    Program write(
        {"/usr/bin/psql", url_, "-c", "SELECT pg_sleep(600) FROM (SELECT FROM leadership FOR SHARE) AS held"});
    eventually(
        [&] { return cluster_.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'") == "1"; },
        [&] { return write.output(); });
    leader.reset();
    EXPECT_EQ(WireClient(standby.announced_port(), "ann").outcome_of("create"), "ok");
    EXPECT_NE(write.process().wait(), 0);
}

TEST_F(TakeOver, ADatabaseThatCannotBeUsedAtTheStartIsNamedWithoutItsPassword) {
    Program server({program("chess-server"), "--port", "0", "--database", cluster_.url("missing")});
    EXPECT_EQ(server.process().wait(), 1);
    EXPECT_THAT(server.output(), testing::AllOf(HasSubstr("\"missing\""), Not(HasSubstr(cluster_.password()))));
}

TEST_F(TakeOver, ATerminalAndABotComeBackThroughHaproxyAndTheirTournamentGoesOn) {
    const Arguments behind_haproxy{"--proxy-protocol", "127.0.0.1", "--engines", "0"};
    std::optional<SharingServer> one(std::in_place, url_, behind_haproxy);
    SharingServer two(url_, behind_haproxy);
    const std::string address = start_haproxy(*one, two);

    const Json olga{{"name", "olga"}, {"password", "long enough"}};
    const Json token = beside_haproxy(one->announced_port()).must("register", olga)["token"];
    ASSERT_EQ(Program({program("chess-server"), "organiser", "olga", "--database", url_}).process().wait(), 0);
    WireClient organiser = beside_haproxy(one->announced_port(), {{"token", token}});
    const Json terms{
        {"name", "Cup"}, {"format", "double_round_robin"}, {"clock", {{"initial_ms", 300'000}, {"increment_ms", 0}}}};
    const std::string code = organiser.must("create_tournament", terms)["tournament"];
    const Json about{{"tournament", code}};
    organiser.must("tournament", about);

    const Program bot({program("chess-bot"), address, "--name", "robot", "--level", "1", "--tournament", code});
    bot.await_output("entered Cup");
    ClientTerminal tess({address, "--name", "tess"});
    tess.await("tess on");
    tess.type(":tournament " + code + "\r");
    tess.await("robot");
    tess.type("e");
    while (organiser.event("tournament_page")["summary"]["entrants"] != 2) {
    }
    organiser.must("start_round", about);
    tess.await("Your move");
    const std::string rank = tess.screen().find("Your move (White)") != std::string::npos ? "3" : "6";

    one.reset();
    tess.await("Reconnecting");
    tess.type(":h" + rank + "\r");
    tess.await("h" + rank);
    tess.await_gone("Reconnecting");
    tess.await(rank == "3" ? "1. h3" : "2. ");
    tess.await("Your move");
    tess.type("ry");

    WireClient back = beside_haproxy(two.announced_port(), {{"token", token}});
    back.must("tournament", about);
    while (back.event("tournament_page")["summary"]["status"] != "between_rounds") {
    }
    back.must("start_round", about);
    tess.await(rank == "3" ? "Your move (Black)" : "Your move (White)");
}

}  // namespace
}  // namespace chess::test
