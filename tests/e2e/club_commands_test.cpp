// The operator's commands for a club, beside a running server.
#include <algorithm>

#include <gmock/gmock.h>

#include "common/base/text.hpp"
#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

class ClubCommands : public testing::Test {
protected:
    std::string operate(Arguments command, int status = 0) const {
        command.insert(command.begin(), {program("chess-server"), "--data-dir", data_});
        Program run(command);
        EXPECT_EQ(run.process().wait(), status) << run.output();
        return run.output();
    }

    std::string import_list(const std::string& content, int status = 0) const {
        write_file(folder_ / "members.csv", content);
        return operate({"import-players", folder_ / "members.csv", "--public-url", "https://club.example"}, status);
    }

    /// From the first row of an import's output.
    static std::string invitation_in(const std::string& output) {
        return std::string(text::split(text::split(output, "\n").at(1), ",").at(2));
    }

    std::uint16_t port() const { return server_->port(); }

    TemporaryFolder folder_;
    std::string data_ = folder_ / "data";
    std::optional<ServerProgram> server_{std::in_place, Arguments{"--data-dir", data_, "--trust", "127.0.0.1"}};
};

TEST_F(ClubCommands, ImportAllOrNothingAndTwiceWithoutDoubles) {
    const std::string list = "Members\nName;Rating\nSeán O'Brien;1820\nIan;\nLan;\n=Bo;\n";
    EXPECT_THAT(import_list(list + "Cy;strong\n", 1), testing::StartsWith("line 7: The rating"));
    EXPECT_EQ(operate({"players"}), "ID\tKIND\tSINCE\tNAME\n");

    const std::string first = import_list(list);
    const std::string code = invitation_in(first);
    EXPECT_THAT(first, testing::AllOf(testing::StartsWith("name,real_name,invitation,expires,link,status\nsean.o,"),
                                      testing::HasSubstr("https://club.example/#invitation=" + code + ",new\n"),
                                      testing::HasSubstr("\nbo,'=Bo,"), testing::HasSubstr("4 new, 0 there")));
    for (const auto& file : std::filesystem::directory_iterator(data_))
        EXPECT_EQ(read_file(file).find(code), std::string::npos) << file;

    WireClient guest(port(), "gus");
    const Json login = guest.must("accept_invitation", {{"code", code}, {"password", "correct horse"}});
    WireClient sean(port(), "", {{"token", login["token"]}});
    operate({"organiser", "sean.o"});
    eventually([&] { return sean.outcome_of("acts") == "ok"; }, [] { return "the role"; });
    sean.must("rename_member", {{"name", "Lan"}, {"new_name", "zed"}, {"real_name", "Lan Zed"}});
    EXPECT_EQ(sean.must("invite_members")["invitations"].size(), 3);

    EXPECT_THAT(import_list(list),
                testing::AllOf(testing::HasSubstr("sean.o,Seán O'Brien,,,,has a password\n"),
                               testing::HasSubstr("\nzed,Lan Zed,"), testing::HasSubstr("0 new, 4 there already")));
    const Json members = sean.must("members")["members"];
    EXPECT_EQ(members.size(), 4);
    EXPECT_EQ(members[2]["real_name"], "Seán O'Brien");
    EXPECT_EQ(members[2]["player"]["rating"], Json({{"value", 1820}, {"provisional", true}}));

    WireClient rival(port(), "rival");
    rival.must("register", {{"name", "rival"}, {"password", "correct horse"}});
    const Json game{{"game", sean.must("create", {{"rated", true}})["game"]}};
    rival.must("join", game);
    rival.must("resign", game);
    EXPECT_THAT(operate({"export-ratings"}),
                testing::ContainsRegex("\nIan,,,,,0,\n.*\nsean.o,Seán O'Brien,untimed,18[3-9][0-9],yes,1,"));
}

TEST_F(ClubCommands, RefuseAListThatIsMissingOrTooLarge) {
    EXPECT_THAT(operate({"import-players", folder_ / "none.csv"}, 1), testing::HasSubstr("there is no file"));
    EXPECT_THAT(import_list(std::string((1U << 20U) + 1, 'a'), 1), testing::HasSubstr("larger than 1 MiB"));
    EXPECT_THAT(operate({"import-players"}, 2), testing::HasSubstr("name the CSV FILE"));
}

TEST_F(ClubCommands, ExportFinishedGamesByDateAndPlayer) {
    Pair first(port());
    Pair second(port());
    Pair unfinished(port());
    first.play("f3 e5 g4 Qh4#");
    second.play("e4 g5 d4 f6 Qh5#");
    unfinished.play("c4");
    const std::string all = operate({"export-games"});
    EXPECT_THAT(all, testing::ContainsRegex("Qh4# 0-1.*Qh5# 1-0\n+$"));
    EXPECT_THAT(operate({"export-games", "--player", second.black.greeting()["player"]["id"]}),
                testing::AllOf(testing::HasSubstr("Qh5#"), testing::Not(testing::HasSubstr("Qh4#"))));
    const std::string day = all.substr(all.find("[Date \"") + 7, 10);
    EXPECT_THAT(operate({"export-games", "--from", day, "--to", day}), testing::HasSubstr("Qh4#"));
    EXPECT_EQ(operate({"export-games", "--to", "2001-01-01"}), "");
    EXPECT_EQ(operate({"export-games", "--from", "2999-01-01"}), "");
    EXPECT_THAT(operate({"export-games", "--from", "01/02/2026"}, 2), testing::HasSubstr("expected a date"));
    EXPECT_THAT(operate({"export-ratings", "--player", "ann"}, 2), testing::HasSubstr("only export-games"));
}

TEST_F(ClubCommands, BanWithTermsRecordEachActAndNameWhatARestoreLifts) {
    WireClient pest(port(), "pest");
    const std::string id = pest.greeting()["player"]["id"];
    const std::string backup = folder_ / "monday.db";
    operate({"motd", "Fees are due"});
    operate({"backup", backup});
    operate({"ban", id, "--reason", "spam", "--hours", "2"});
    EXPECT_THAT(pest.reply()["message"].get<std::string>(), testing::ContainsRegex("until .* UTC: spam$"));
    EXPECT_THAT(operate({"acts"}), testing::ContainsRegex("UTC\tthe operator\tbanned pest until .*: Fees are due\n$"));

    EXPECT_EQ(operate({"restore", backup, "--dry-run"}), "This would lift the ban of pest (" + id + ").\n");
    server_.reset();
    EXPECT_THAT(operate({"restore", backup}), testing::EndsWith("This lifts the ban of pest (" + id + ").\n"));
    EXPECT_THAT(operate({"acts"}), testing::HasSubstr("restored the backup monday.db"));
    EXPECT_EQ(operate({"motd"}), "Fees are due\n");
    operate({"motd", ""});
    EXPECT_EQ(operate({"motd"}), "");
}

TEST_F(ClubCommands, RestoreOverADamagedDatabase) {
    operate({"backup", folder_ / "monday.db"});
    server_.reset();
    std::filesystem::remove(data_ + "/chess.db-wal");
    write_file(data_ + "/chess.db", std::string(200, 'x'));
    EXPECT_THAT(operate({"restore", folder_ / "monday.db"}), testing::ContainsRegex("^Restored.*unknown: .*damaged"));
}

}  // namespace
}  // namespace chess::test
