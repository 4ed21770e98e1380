// The operator's commands, beside a server that runs on PostgreSQL.
#include <gmock/gmock.h>

#include "postgres_adapter.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class CommandsOnPostgres : public testing::Test {
protected:
    std::string command(Arguments arguments, int status = 0, const std::string& input = "") const {
        arguments.insert(arguments.begin(), program("chess-server"));
        Program run(arguments, {{"CHESS_DATABASE", url_}, {"CHESS_DATA_DIR", folder_ / "data"}, {"CHESS_OPENINGS", ""}},
                    input);
        EXPECT_EQ(run.process().wait(), status) << run.output();
        EXPECT_THAT(run.output(), testing::Not(HasSubstr(cluster_.password())));
        return run.output();
    }

    TemporaryFolder folder_;
    PostgresCluster& cluster_ = PostgresCluster::shared();
    std::string url_ = cluster_.url(cluster_.create_database());
};

TEST_F(CommandsOnPostgres, AllWorkBesideTheServerExceptRestore) {
    EXPECT_THAT(command({"players"}, 1), HasSubstr("start it once first"));
    ServerProgram server({"--database", url_, "--trust", "127.0.0.1", "--no-ssh"});
    WireClient ann(server.port(), "ann");
    WireClient bob(server.port(), "bob");
    const std::string game = ann.must("create", {{"color", "white"}})["game"];
    bob.must("join", {{"game", game}});
    ann.must("move", {{"game", game}, {"move", "e4"}});
    bob.must("move", {{"game", game}, {"move", "e5"}});
    bob.must("resign", {{"game", game}});

    write_file(folder_ / "members.csv", "name,rating\nCarol,1800\nDave,\n");
    EXPECT_THAT(command({"import-players", folder_ / "members.csv"}), HasSubstr("2 new"));
    EXPECT_THAT(command({"import-puzzles", "-"}, 0, "a,6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1,g8h8 a1a8,700\n"),
                HasSubstr("1 new"));
    for (const Arguments& change : std::initializer_list<Arguments>{{"create-account", "erin"},
                                                                    {"reset-password", "erin"},
                                                                    {"create-token", "erin", "--bot"},
                                                                    {"organiser", "Carol"},
                                                                    {"ban", "Dave"},
                                                                    {"unban", "Dave"},
                                                                    {"delete-account", "Dave"},
                                                                    {"motd", "Welcome"}})
        command(change);
    EXPECT_EQ(command({"motd"}), "Welcome\n");
    EXPECT_THAT(command({"players"}), AllOf(HasSubstr("account,organiser,invited"), HasSubstr("(deleted)")));
    EXPECT_THAT(command({"export-games"}), HasSubstr("1. e4 e5 1-0"));
    EXPECT_THAT(command({"export-ratings"}), HasSubstr("1800"));
    EXPECT_THAT(command({"acts"}), HasSubstr("deleted the account Dave"));
    EXPECT_EQ(ann.outcome_of("profile", {{"name", "erin"}}), "ok");

    command({"backup", folder_ / "backup.db"});
    command({"ban", "erin"});
    EXPECT_THAT(command({"restore", folder_ / "backup.db", "--dry-run"}), HasSubstr("would lift the ban of erin"));
    EXPECT_THAT(command({"restore", folder_ / "backup.db"}, 1), HasSubstr("a chess-server is using it"));
    server.process().signal(SIGTERM);
    EXPECT_EQ(server.process().wait(), 0);
    EXPECT_THAT(server.output(), testing::Not(HasSubstr(cluster_.password())));
    EXPECT_THAT(command({"restore", folder_ / "backup.db"}),
                AllOf(HasSubstr("replaced-1"), HasSubstr("lifts the ban of erin")));
    EXPECT_THAT(command({"acts"}), HasSubstr("restored the backup"));
}

TEST_F(CommandsOnPostgres, DoNotRepeatAUrlThatIsInTheWrongPlace) {
    for (const Arguments& slip : std::initializer_list<Arguments>{{url_},
                                                                  {"--databse=" + url_},
                                                                  {"restore", url_},
                                                                  {"--database " + url_ + "?a=b"},
                                                                  {"-database=" + url_},
                                                                  {"database=" + url_}})
        EXPECT_THAT(command(slip, 2), HasSubstr("goes after --database"));
}

TEST_F(CommandsOnPostgres, MayReadWhereAServerMayNot) {
    begin_term(url_);
    url_ += "?target_session_attrs=any&options=-cdefault_transaction_read_only%3Don";
    command({"backup", folder_ / "backup.db"});
    EXPECT_THAT(command({"--bind", "127.0.0.1", "--port", "0"}, 1), HasSubstr("session is read-only"));
}

TEST_F(CommandsOnPostgres, NameTheDatabaseThatRefusesThemButNotThePassword) {
    url_.insert(url_.find('@'), "wrong");
    EXPECT_THAT(command({"players"}, 1),
                AllOf(HasSubstr("cannot use postgresql://chess@127.0.0.1:"), HasSubstr("authentication failed")));
}

}  // namespace
}  // namespace chess::test
