#include <csignal>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "running_server.hpp"
#include "server/storage/sqlite/data_folder.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using server::DataFolder;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

/// While this lives, no file of this process can be written.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{.rlim_cur = 0, .rlim_max = before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

class Storage : public testing::Test {
protected:
    static Json timed() { return {{"clock", {{"initial_ms", 600'000}, {"increment_ms", 0}}}}; }

    std::uint16_t start() { return server_.emplace(data_).port(); }
    void sql(const std::string& statements) const {
        SQLite::Database(database_.string(), SQLite::OPEN_READWRITE).exec(statements);
    }

    Json watch(const std::string& game) {
        WireClient spectator(server_.value().port(), "sam");
        spectator.must("watch", {{"game", game}});
        return spectator.state(game);
    }

    /// Leaves a database with one unfinished game, and no server.
    std::string store_a_game() {
        Pair pair(start());
        pair.play("e4 e5");
        server_.reset();
        return pair.game;
    }

    void expect_refused_untouched(const std::string& cause) {
        const std::string before = read_file(database_);
        EXPECT_THAT([this] { start(); }, ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
        EXPECT_TRUE(read_file(database_) == before);
    }

    TemporaryFolder folder_;
    std::filesystem::path data_ = folder_ / "data";
    std::filesystem::path database_ = data_ / "chess.db";
    std::optional<RunningServer> server_;
};

TEST_F(Storage, BringsBackPlayersGamesAndOffersAfterARestart) {
    Pair pair(start(), timed());
    pair.play("e4 e5");
    pair.black.must("offer", pair.about({{"kind", "draw"}}));

    WireClient white(start(), "ignored", {{"token", pair.white.greeting()["token"]}});
    EXPECT_EQ(white.greeting()["player"], pair.white.greeting()["player"]);
    const Json back = white.event("state");
    EXPECT_EQ(back["moves"], Json({"e2e4", "e7e5"}));
    EXPECT_EQ(back["clock"], Json({{"white_ms", 600'000}, {"black_ms", 600'000}, {"running", nullptr}}));
    EXPECT_EQ(white.event("state")["clock"]["running"], "white");
    EXPECT_EQ(WireClient(server_->port(), "boris").greeting()["player"]["name"], "boris-2") << "he is still playing";
    white.must("accept", pair.about({{"kind", "draw"}}));

    start();
    EXPECT_EQ(watch(pair.game)["reason"], "agreement");
}

TEST_F(Storage, IsPrivateAndHoldsNoToken) {
    const std::string token = WireClient(start(), "alice").greeting()["token"];
    EXPECT_THAT(server_->log(), Not(HasSubstr(token)));
    for (const auto& file : std::filesystem::directory_iterator(data_)) {
        using std::filesystem::perms;
        EXPECT_EQ(file.status().permissions() & (perms::group_all | perms::others_all), perms::none) << file;
        EXPECT_EQ(read_file(file).find(token), std::string::npos) << file;
    }
}

TEST_F(Storage, WhenFullShowsNothingUnsavedAndStopsTheClockUntilItIsBack) {
    Pair pair(start(), timed());
    const Json before = pair.play("e4 e5");
    Json stopped;
    {
        const FullDisk full;
        EXPECT_EQ(pair.white.outcome_of("move", pair.about({{"move", "Nf3"}})), "unavailable");
        stopped = pair.black.event("paused")["clock"];
        EXPECT_EQ(pair.black.outcome_of("create"), "unavailable");
        pair.black.must("join", pair.about());
        const Json shown = pair.black.event("state");
        EXPECT_EQ(shown["rev"], before["rev"]);
        EXPECT_EQ(shown["clock"], stopped);
    }
    const Json resumed = pair.black.event("state");
    EXPECT_EQ(resumed["clock"]["running"], "white");
    EXPECT_EQ(pair.play("Bc4")["last_move"]["san"], "Bc4");
    EXPECT_THAT(server_->log(), testing::AllOf(HasSubstr("storage is failing"), HasSubstr("works again")));
    start();
    EXPECT_EQ(watch(pair.game)["moves"], Json({"e2e4", "e7e5", "f1c4"}));
}

TEST_F(Storage, KeepsASecondServerOut) {
    Pair pair(start());
    EXPECT_THAT([this] { const RunningServer second(data_); },
                ThrowsMessage<std::runtime_error>(HasSubstr("another chess-server")));
    EXPECT_EQ(pair.play("e4")["ply"], 1);
}

TEST_F(Storage, RefusesADamagedDatabase) {
    store_a_game();
    const std::string whole = read_file(database_);
    for (const std::string& damaged :
         {std::string(200, 'x'), whole.substr(0, 9000), std::string(whole).replace(4096, 100, 100, 'x')}) {
        write_file(database_, damaged);
        expect_refused_untouched("damaged");
    }
    write_file(database_, "");
    write_file(data_ / "chess.db-wal", "what is left of the games");
    expect_refused_untouched("damaged");
    EXPECT_EQ(read_file(data_ / "chess.db-wal"), "what is left of the games");
}

TEST_F(Storage, RefusesANewerOrForeignDatabase) {
    store_a_game();
    sql("PRAGMA user_version = 99");
    expect_refused_untouched("newer");
    sql("PRAGMA user_version = 0");
    expect_refused_untouched("not a chess-server database");
}

TEST_F(Storage, SetsAsideAGameThatCannotBeReplayedAndLoadsTheRest) {
    const std::string sound = store_a_game();
    for (const std::string harm : {"UPDATE events SET body = replace(body, 'e7e5', 'e7e4')",
                                   "UPDATE events SET body = '['", "UPDATE events SET rev = rev + 9"}) {
        const std::string broken = store_a_game();
        sql(std::string(harm).append(" WHERE rev = 5 AND game = '").append(broken).append("'"));
        WireClient client(start(), "sam");
        EXPECT_THAT(server_->log(), HasSubstr("game " + broken + " is set aside"));
        EXPECT_THAT(client.ask("watch", {{"game", broken}})["message"], HasSubstr("damaged"));
        EXPECT_EQ(watch(sound)["ply"], 2);
    }
}

TEST_F(Storage, GivesAGameThatExpiredDuringAnOutageItsTimeAgain) {
    Pair pair(start());
    const Json before = pair.play("e4 e5");
    server_.reset();
    sql("UPDATE events SET at = at - 40 * 86400000");
    WireClient white(start(), "", {{"token", pair.white.greeting()["token"]}});
    EXPECT_EQ(white.state(pair.game, {{"rev", before["rev"].get<int>() + 1}})["status"], "active");
}

TEST_F(Storage, IsBackedUpWhileServingAndRestored) {
    Pair pair(start());
    pair.play("e4 e5");
    const auto backup = folder_ / "it's a backup";
    DataFolder::back_up(data_, backup);
    pair.play("Nf3");
    EXPECT_THAT([&] { DataFolder::back_up(data_, backup); },
                ThrowsMessage<std::runtime_error>(HasSubstr("exists already")));

    server_.reset();
    write_file(folder_ / "junk", "not a backup");
    EXPECT_THROW(DataFolder(data_).restore(folder_ / "junk"), std::runtime_error);
    const auto aside = DataFolder(data_).restore(backup).value();
    WireClient white(start(), "", {{"token", pair.white.greeting()["token"]}});
    EXPECT_EQ(white.state(pair.game)["ply"], 2);

    server_.emplace(aside);
    EXPECT_EQ(watch(pair.game)["ply"], 3) << "what was replaced is kept";
}

class StoredFormat : public Storage, public testing::WithParamInterface<std::size_t> {};

INSTANTIATE_TEST_SUITE_P(Each, StoredFormat, testing::Range<std::size_t>(1, server::migrations().size() + 1));

TEST_P(StoredFormat, OpensWhole) {
    write_file(database_, "");
    sql(read_file(source_file("tests/integration/fixtures/format-" + std::to_string(GetParam()) + ".sql")));
    WireClient alice(start(), "", {{"token", "9w89z2bkvqsryh2c5ev4cxsqj3zjrqh6qu6dcbrn"}});
    EXPECT_EQ(server_->log(), "");
    EXPECT_EQ(alice.greeting()["player"]["name"], "alice");
    const Json rematch = alice.event("state");
    EXPECT_EQ(rematch["moves"], Json({"d2d4", "d7d5"}));
    EXPECT_EQ(rematch["offers"][0]["kind"], "draw");
    const Json first = watch("v8tvjt");
    EXPECT_EQ(first["moves"], Json({"e2e4", "e7e5", "g1f3"}));
    EXPECT_EQ(first["result"], "1-0");
    EXPECT_EQ(first["rematch"], rematch["game"]);
    EXPECT_EQ(alice.must("history")["history"]["games"].back()["game"], "v8tvjt");
    EXPECT_EQ(alice.must("summary", {{"game", "v8tvjt"}})["score"]["wins"], 1);
    if (GetParam() < 3) return;
    WireClient carol(server_->port(), "",
                     {{"token", alice.must("login", {{"name", "carol"}, {"password", "correct horse"}})["token"]}});
    EXPECT_EQ(carol.must("profile")["profile"]["standings"][0]["rating"]["value"], 1662);
    EXPECT_EQ(carol.event("challenged")["from"]["name"], "dave");
    EXPECT_EQ(carol.must("settings")["settings"], GetParam() < 5 ? "" : "theme moss");
    EXPECT_EQ(carol.must("keys")["keys"].size(), GetParam() < 5 ? 0 : 1);
    EXPECT_TRUE(carol.must("members")["members"][1].contains("last_visit"));
    if (GetParam() < 6) return;
    EXPECT_EQ(carol.must("members")["members"][4]["real_name"], "Seán O'Brien");
    EXPECT_EQ(carol.must("profile", {{"name", "sean.obrien"}})["profile"]["standings"][0]["rating"]["value"], 1820);
    EXPECT_EQ(carol.must("blocked")["players"][0]["name"], "Lan");
    EXPECT_EQ(carol.must("reports")["reports"][0]["chat"][0]["text"], "you're slow");
    EXPECT_EQ(carol.must("acts")["acts"][0]["what"], "banned bob: two accounts");
    EXPECT_EQ(WireClient(server_->port(), "sam").event("announcement")["text"], "Club night is on Friday");
    if (GetParam() < 7) return;
    WireClient later(server_->port(), "", {{"token", alice.greeting()["token"]}, {"variants", Json::array({"house"})}});
    const Json house = later.event("state", {{"variant", "camels"}});
    EXPECT_EQ(house["moves"], Json({"b1c4", "b8a5"}));
    EXPECT_EQ(house["rules"]["pieces"][0]["moves"], "C");
    if (GetParam() < 8) return;
    EXPECT_EQ(
        WireClient(server_->port(), "reader").must("game_report", {{"game", "v8tvjt"}})["report"]["positions"].size(),
        4U);
    EXPECT_EQ(alice.must("puzzle", {{"due", true}})["puzzle"]["id"], "failed");
    EXPECT_LT(alice.must("puzzles")["rating"]["value"], 1400);
    EXPECT_EQ(alice.must("puzzle", {{"theme", "drill"}, {"rating", 1500}})["puzzle"]["id"], "unseen");
    if (GetParam() < 9) return;
    const Json tokens = Json::array({"p6twan9t83n9ux49yssmexask5dvfrzxw6hxqyvn"});
    const Json grant = alice.must("check_api_tokens", {{"tokens", tokens}})["grants"].at(0);
    EXPECT_EQ(grant["player"]["bot"], true);
    EXPECT_EQ(grant["scopes"], Json::array({"challenge:read", "bot:play"}));
}

TEST_F(Storage, MigratesTheFirstFormatForwardWholeOrNotAtAll) {
    write_file(database_, "");
    sql(read_file(source_file("tests/integration/fixtures/format-1.sql")));
    SQLite::Database database(database_.string(), SQLite::OPEN_READWRITE);
    std::vector<std::string_view> steps(server::migrations().begin(), server::migrations().end());
    steps.insert(steps.end(), {"CREATE TABLE later AS SELECT name FROM players", "nonsense"});

    EXPECT_THROW(server::migrate(database, steps), SQLite::Exception);
    EXPECT_EQ(server::checked_version(database), 1);
    steps.pop_back();
    server::migrate(database, steps);
    EXPECT_EQ(server::checked_version(database, steps), steps.size());
    EXPECT_EQ(database.execAndGet("SELECT count(*) FROM later").getInt(), 2);
}

}  // namespace
}  // namespace chess::test
