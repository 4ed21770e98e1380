#include <optional>
#include <string>
#include <vector>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/sqlite_records.hpp"
#include "tests/harness/paths.hpp"

namespace chess::test {

namespace {

TEST(SqlStreams, KeepLogsWholeAndInOrderWhetherMovesComeSinglyOrInBulk) {
    const TemporaryFolder folder;
    const server::DataFolder data(folder.path());
    std::optional<server::SqliteRecords> records(data.open_database());
    constexpr int games = 100;
    constexpr int rounds = 2 * server::SqliteStreams::most_recent / games;
    const auto code = [](int game) { return server::StreamName(std::to_string(game)); };
    const auto unexpected = [](const std::exception& cause) { ADD_FAILURE() << cause.what(); };
    const auto recent = [&] {
        return SQLite::Database((folder / "chess.db").string())
            .execAndGet("SELECT count(*) FROM recent_moves")
            .getInt();
    };

    for (int round = 0; round < rounds; ++round) {
        std::vector<server::Commit> commits(games);
        for (int game = 0; server::Commit & commit : commits)
            commit.appends = {{code(game++), round, {{.body = std::to_string(round)}}}};
        if (round % 7 == 0) {
            records->write({commits.back()}, unexpected);
            commits.pop_back();
        }
        records->write(commits, unexpected);
        records->streams().tidy(server::SqliteStreams::most_recent);
        EXPECT_LT(recent(), server::SqliteStreams::most_recent);
    }

    const auto expect_whole = [&] {
        for (const int game : {0, games - 1}) {
            const auto log = records->streams().events_of(code(game)).value();
            ASSERT_EQ(log.size(), rounds);
            for (std::size_t i = 1; i < log.size(); ++i) EXPECT_EQ(log[i].body, std::to_string(i));
        }
    };
    EXPECT_GT(recent(), 0);
    records.emplace(data.open_database());
    for (const int busy : {1, games}) {
        const std::vector repeats(static_cast<std::size_t>(busy),
                                  server::Commit{.appends = {{code(0), rounds - 1, {{.body = "again"}}}}});
        EXPECT_THAT(records->write(repeats, unexpected), testing::Each(server::CommitStatus::conflict));
    }
    expect_whole();
    records->streams().tidy(1);
    EXPECT_EQ(recent(), 0);
    expect_whole();
}

}  // namespace

}  // namespace chess::test
