// What becomes of reports, puzzles and API tokens in a backup, and when an account is deleted.
#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

/// The stored sample of format 9 has rows in all of these tables, and walleye has some in each of the last four.
class StoredLearning : public testing::Test {
protected:
    static constexpr std::array shared_tables{"analyses", "puzzles", "puzzle_themes", "puzzle_index"};
    static constexpr std::array players_tables{"puzzle_ratings", "kept_puzzles", "seen_puzzles", "api_tokens"};

    StoredLearning() {
        std::filesystem::create_directory(folder_ / "data");
        SQLite::Database(folder_ / "data/chess.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec(read_file(source_file("tests/integration/fixtures/format-9.sql")));
    }

    void operate(const std::string& data, Arguments command) const {
        command.insert(command.begin(), {program("chess-server"), "--data-dir", folder_ / data});
        Program run(command);
        EXPECT_EQ(run.process().wait(), 0) << run.output();
    }

    std::vector<std::string> rows_of(const std::string& data, const std::string& table) const {
        const SQLite::Database database(folder_ / (data + "/chess.db"), SQLite::OPEN_READWRITE);
        std::vector<std::string> rows;
        for (SQLite::Statement row(database, "SELECT * FROM " + table); row.executeStep();) {
            std::string& values = rows.emplace_back();
            for (int column = 0; column < row.getColumnCount(); ++column)
                values.append(row.getColumn(column).getString()).append("|");
        }
        return rows;
    }

    TemporaryFolder folder_;
};

TEST_F(StoredLearning, ComesBackWholeFromABackup) {
    operate("data", {"backup", folder_ / "copy.db"});
    operate("restored", {"restore", folder_ / "copy.db"});
    for (const auto& tables : {shared_tables, players_tables}) {
        for (const char* table : tables) {
            EXPECT_THAT(rows_of("data", table), testing::Not(testing::IsEmpty())) << table;
            EXPECT_THAT(rows_of("restored", table), testing::UnorderedElementsAreArray(rows_of("data", table)));
        }
    }
    const ServerProgram server({"--data-dir", folder_ / "restored"});
    WireClient alice(server.port(), "", {{"token", "9w89z2bkvqsryh2c5ev4cxsqj3zjrqh6qu6dcbrn"}});
    EXPECT_EQ(
        WireClient(server.port(), "reader").must("game_report", {{"game", "v8tvjt"}})["report"]["positions"].size(),
        4U);
    EXPECT_EQ(alice.must("puzzle", {{"due", true}})["puzzle"]["id"], "failed");
}

TEST_F(StoredLearning, GoesWithTheAccountButForReportsAndPuzzlesThatAreEveryones) {
    operate("data", {"backup", folder_ / "copy.db"});
    operate("before", {"restore", folder_ / "copy.db"});
    operate("data", {"delete-account", "walleye"});
    for (const char* table : shared_tables) EXPECT_EQ(rows_of("data", table), rows_of("before", table));
    for (const std::string table : players_tables) {
        const std::string own =
            table + " WHERE player IN (SELECT id FROM players WHERE name IN ('walleye', '(deleted)'))";
        EXPECT_THAT(rows_of("before", own), testing::Not(testing::IsEmpty())) << table;
        EXPECT_THAT(rows_of("data", own), testing::IsEmpty()) << table;
        EXPECT_EQ(rows_of("data", table).size(), rows_of("before", table).size() - rows_of("before", own).size());
    }
}

}  // namespace
}  // namespace chess::test
