#include <csignal>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Exception.h>

#include "client_terminal.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

class Accounts : public testing::Test {
protected:
    Accounts() { start(); }

    void start(Arguments options = {}) {
        options.insert(options.end(), {"--data-dir", data_});
        if (server_) options.insert(options.end(), {"--port", std::to_string(server_->port())});
        server_.emplace(options);
    }
    std::uint16_t port() const { return server_->port(); }
    Environment home() const { return {{"HOME", folder_.path()}}; }

    std::string operate(Arguments command, int status = 0) const {
        command.insert(command.begin(), {program("chess-server"), "--data-dir", data_});
        Program run(command);
        EXPECT_EQ(run.process().wait(), status) << run.output();
        return run.output();
    }
    static std::string password_in(const std::string& output) { return output.substr(output.size() - 17, 16); }

    std::string session(const std::string& lines) const {
        Program client({program("chess-client"), server_->address(), "--text", "--name", "someone"}, home(), lines);
        EXPECT_EQ(client.process().wait(), 0) << client.output();
        return client.output();
    }

    static std::string enrol(WireClient& client, const std::string& name) {
        return client.must("register", {{"name", name}, {"password", "correct horse"}})["token"];
    }
    SQLite::Database database() const { return {data_ + "/chess.db", SQLite::OPEN_READWRITE}; }

    TemporaryFolder folder_;
    std::string data_ = folder_ / "data";
    std::optional<ServerProgram> server_;
};

TEST_F(Accounts, ACrashBetweenTheLastMoveAndTheRatingChangeLeavesBothOrNeither) {
    WireClient white(port(), "w");
    WireClient black(port(), "b");
    const Json as_white{{"token", enrol(white, "wilma")}};
    const Json as_black{{"token", enrol(black, "boris")}};
    const std::string game = white.must("create", {{"color", "white"}, {"rated", true}})["game"];
    black.must("join", {{"game", game}});
    for (int ply = 0; const char* move : {"f4", "e6", "g4"})
        (ply++ % 2 == 0 ? white : black).must("move", {{"game", game}, {"move", move}});

    // The server hangs once it has written the mate and one of the two ratings, and is killed there.
    database().exec(
        "CREATE VIEW forever AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n;"
        "CREATE TRIGGER hang AFTER INSERT ON ratings BEGIN SELECT * FROM forever; END");
    const Json mate{{"type", "move"}, {"game", game}, {"move", "Qh4#"}};
    black.socket().write(mate.dump() + "\n");
    eventually(
        [&] {
            SQLite::Database other = database();
            other.setBusyTimeout(200);
            return other.tryExec("BEGIN IMMEDIATE; ROLLBACK") != 0;
        },
        [] { return "the server to hang"; });
    server_->process().signal(SIGKILL);
    server_->process().wait();
    database().exec("DROP TRIGGER hang");

    start();
    WireClient again(port(), "", as_black);
    EXPECT_EQ(again.state(game)["ply"], 3);
    EXPECT_EQ(again.must("leaderboard", {{"category", "untimed"}})["leaders"].size(), 0);
    again.must("move", mate);
    server_->process().signal(SIGKILL);
    server_->process().wait();

    start();
    WireClient loser(port(), "", as_white);
    const Json standing = loser.must("profile")["profile"]["standings"][0];
    EXPECT_EQ(standing["games"], 1);
    EXPECT_EQ(standing["course"], Json({1500, 1338}));
    EXPECT_EQ(loser.must("summary", {{"game", game}})["score"]["losses"], 1);
    EXPECT_EQ(loser.must("history")["history"]["games"].size(), 1);
    EXPECT_THAT(loser.must("export")["pgn"].get<std::string>(), testing::HasSubstr("[BlackElo \"1500\"]"));
}

TEST_F(Accounts, TheOperatorActsOnARunningServer) {
    WireClient squatter(port(), "carol");
    const std::string first = password_in(operate({"create-account", "Carol"}));
    EXPECT_EQ(squatter.event("renamed")["player"]["name"], "carol-2");
    EXPECT_THAT(operate({"create-account", "CAROL"}, 1), testing::HasSubstr("already"));
    const auto log_in = [&](const std::string& password) {
        return squatter.ask("login", {{"name", "carol"}, {"password", password}});
    };

    WireClient carol(port(), "", {{"token", log_in(first)["token"]}});
    const std::string second = password_in(operate({"reset-password", "carol"}));
    EXPECT_EQ(carol.reply()["code"], "bad_token");
    EXPECT_EQ(log_in(first)["code"], "bad_login");

    WireClient back(port(), "", {{"token", log_in(second)["token"]}});
    operate({"ban", "carol"});
    EXPECT_EQ(back.reply()["code"], "banned");
    EXPECT_THAT(operate({"players"}), testing::ContainsRegex("account,banned\t[0-9-]+\tCarol\n"));
    EXPECT_EQ(operate({"ban", "carol"}), "Carol was banned already.\n");
    EXPECT_EQ(operate({"unban", "carol"}), "Unbanned Carol.\n");
    EXPECT_EQ(operate({"unban", "carol"}), "Carol was not banned.\n");
    EXPECT_EQ(log_in(second)["type"], "ok");

    EXPECT_THAT(operate({"delete-account", "caro1"}, 1), testing::HasSubstr("did you mean Carol?"));
    operate({"delete-account", "carol"});
    EXPECT_EQ(log_in(second)["code"], "bad_login");
    operate({"ban", squatter.greeting()["player"]["id"]});
    EXPECT_EQ(squatter.reply()["code"], "banned");
    EXPECT_THAT(server_->output(), testing::Not(testing::HasSubstr(second)));
}

TEST_F(Accounts, ALoginIsRememberedUntilTheLogout) {
    EXPECT_THAT(session("register\nalice\ncorrect horse\ncorrect house\n"), testing::HasSubstr("differ"));
    EXPECT_THAT(session("register\nalice\ncorrect horse\ncorrect horse\n"), testing::Not(testing::HasSubstr("horse")));
    EXPECT_THAT(session("logout\ngames\n"), testing::ContainsRegex("as alice\\..*logged out.*as someone\\."));
    EXPECT_THAT(session("login\nalice\ncorrect horse\nprofile\n"),
                testing::ContainsRegex("as alice\\..*Change password"));
}

TEST_F(Accounts, AScriptThatIsShutOutFails) {
    start({"--refuse-guests"});
    Program client({program("chess-client"), server_->address(), "--text"}, home(), "games\n");
    EXPECT_EQ(client.process().wait(), 1);
    EXPECT_THAT(client.output(), testing::HasSubstr("nobody logged in"));
}

TEST_F(Accounts, AnExportWorksBesideTheClientWhoseGamesTheyAre) {
    ClientTerminal alice({server_->address(), "--name", "alice"}, home());
    alice.await("alice on");
    WireClient bob(port(), "bob");
    const std::string game = bob.must("challenge", {{"name", "alice"}})["game"];
    alice.await("challenges you");
    alice.type("y");
    bob.state(game, {{"status", "active"}});
    bob.must("resign", {{"game", game}});
    Program exporter({program("chess-client"), server_->address(), "--name", "alice", "--export", folder_ / "a.pgn"},
                     home());
    EXPECT_EQ(exporter.process().wait(), 0) << exporter.output();
    EXPECT_THAT(read_file(folder_ / "a.pgn"), testing::HasSubstr("\"bob\""));
}

TEST_F(Accounts, AServerWithoutGuestsLeadsToTheFormAndOnToAChallenge) {
    start({"--refuse-guests", "--club-code", "caissa"});
    ClientTerminal alice({server_->address()}, home());
    alice.await("takes no guests");
    alice.type("\ralice\rcorrect horse\rcorrect horse\rcaissa");
    alice.await("*************");
    alice.type("\r");
    alice.await("alice on");
    EXPECT_THAT(alice.raw_output(), testing::Not(testing::HasSubstr("horse")));

    WireClient door(Socket::connect(port()));
    WireClient bob(
        port(), "",
        {{"token",
          door.must("register", {{"name", "bob"}, {"password", "correct horse"}, {"club_code", "caissa"}})["token"]}});
    const std::string game = bob.must("challenge", {{"name", "alice"}, {"rated", true}})["game"];
    alice.await("bob (1500?) challenges you");
    alice.type("y");
    bob.state(game, {{"status", "active"}});
    bob.must("resign", {{"game", game}});
    alice.await("Your rating: 1662 (+162)");
    alice.await("Score: you 1, bob 0");

    const std::string file = folder_ / "game.pgn";
    write_file(file, "precious");
    alice.type("q:history\r");
    alice.await("Won  v bob");
    alice.type(":save " + file + "\r");
    alice.await("Overwrite");
    EXPECT_EQ(read_file(file), "precious");
    alice.type("y");
    alice.await("Saved in");
    EXPECT_THAT(read_file(file), testing::HasSubstr("Rated game"));
}

}  // namespace

}  // namespace chess::test
