// chess-client --lichess on our own server's door.
#include "client_terminal.hpp"
#include "common/base/text.hpp"
#include "common/channel/certificate.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

class ClientAtOurDoor : public testing::Test {
protected:
    ClientAtOurDoor() {
        server_.emplace(Arguments{"--data-dir", folder_ / "data", "--engines", "0"});
        Program maker({program("chess-server"), "--data-dir", folder_ / "data", "create-token", "Alice", "--new"});
        EXPECT_EQ(maker.process().wait(), 0) << maker.output();
        const std::string output = maker.output();
        token_ = text::split(output, "\n").back();
    }

    void restart(Arguments options = {}) {
        options.insert(options.end(),
                       {"--data-dir", folder_ / "data", "--engines", "0", "--port", std::to_string(port())});
        server_.emplace(options);
    }

    std::uint16_t port() const { return server_.value().port(); }
    std::string url(const std::string& scheme) const { return scheme + "://" + server_.value().address(); }
    Environment given_token() const { return {{"LICHESS_TOKEN", token_}}; }

    TemporaryFolder folder_;
    std::optional<ServerProgram> server_;
    std::string token_;
};

TEST_F(ClientAtOurDoor, PlaysAChallengeThroughARestartAndFindsItInTheHistory) {
    ClientTerminal alice({"--lichess", url("http")}, given_token());
    alice.await("Alice on");
    std::optional<WireClient> bob(std::in_place, port(), "bob");
    const Json five_minutes{{"initial_ms", 300'000}, {"increment_ms", 0}};
    const std::string game =
        bob->must("challenge", {{"name", "Alice"}, {"color", "white"}, {"clock", five_minutes}})["game"];
    alice.await("challenges you to 5+0 blitz");
    alice.type("y");
    bob->state(game, {{"status", "active"}});
    bob->must("move", {{"game", game}, {"move", "f3"}});
    alice.move_by_arrows("e7e5", false);
    bob->state(game, {{"ply", 2}});
    alice.type(":say good luck\r");
    bob->event("said", {{"text", "good luck"}});

    const Json as_bob{{"token", bob->greeting()["token"]}};
    restart();
    bob.emplace(port(), "bob", as_bob);
    bob->must("move", {{"game", game}, {"move", "g4"}});
    alice.await("g4");
    alice.move_by_arrows("d8h4", false);
    alice.await("Black wins by checkmate");
    alice.type(":history\r");
    alice.await("Won  v bob");
}

TEST_F(ClientAtOurDoor, ASeekIsPairedWithOneFromOurOwnProtocol) {
    ClientTerminal alice({"--lichess", url("http"), "--play", "10+5"}, given_token());
    WireClient bob(port(), "bob");
    bob.must("register", {{"name", "bob"}, {"password", "correct horse"}});
    bob.must("lobby");
    const Json seek = bob.event("lobby_page", {{"total", 1}})["entries"][0];
    EXPECT_EQ(seek["clock"], (Json{{"initial_ms", 600'000}, {"increment_ms", 5000}}));
    bob.must("accept_seek", {{"number", seek["number"]}});
    alice.await("for the first move");
    alice.type("ay");
    alice.await("Game aborted");
}

TEST_F(ClientAtOurDoor, AClubsOwnCertificateIsTrustedOnlyOnAYesAndOnlyThatOne) {
    const Environment home{{"HOME", folder_.path()}};
    const auto visit = [&](int status, Environment environment, const std::string& option = "--text") {
        environment.insert(home.begin(), home.end());
        Program script({program("chess-client"), "--lichess", url("https"), option}, environment);
        EXPECT_EQ(script.process().wait(), status) << script.output();
        return script.output();
    };
    const std::string log = server_.value().output();
    EXPECT_THAT(visit(1, given_token()), HasSubstr(log.substr(log.rfind("(SHA-256) ") + 10, 95)));

    ClientTerminal alice({"--lichess", url("https")}, home, 120);
    alice.await("type yes");
    alice.type("yes\n");
    alice.await("create-token");
    alice.type(token_ + "\n");
    alice.await("Alice on");
    EXPECT_THAT(visit(0, {}), HasSubstr("as Alice"));

    write_file(folder_ / "other.pem", make_certificate("127.0.0.1"));
    restart({"--tls-cert", folder_ / "other.pem", "--tls-key", folder_ / "other.pem"});
    alice.await("its certificate has changed");
    EXPECT_EQ(alice.await_exit(), 1);
    EXPECT_THAT(visit(1, {}), HasSubstr("has changed, and is not trusted"));
    EXPECT_THAT(visit(0, {{"SSL_CERT_FILE", folder_ / "other.pem"}}), HasSubstr("as Alice"));
    EXPECT_THAT(visit(0, {}, "--logout"), HasSubstr("You are logged out"));
}

}  // namespace
}  // namespace chess::test
