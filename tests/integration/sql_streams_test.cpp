#include <optional>
#include <string>
#include <vector>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/sql_records.hpp"
#include "tests/harness/paths.hpp"

namespace chess::test {

namespace {

TEST(SqlRecords, KeepLogsWholeAndInOrderWhetherMovesComeSinglyOrInBulk) {
    const TemporaryFolder folder;
    const server::DataFolder data(folder.path());
    std::optional<server::SqlRecords> records(data.open_database());
    constexpr int games = 100;
    constexpr int rounds = 2 * server::SqlRecords::most_recent_moves / games;
    const auto code = [](int game) { return proto::GameCode(std::to_string(game)); };
    const auto recent = [&] {
        return SQLite::Database((folder / "chess.db").string())
            .execAndGet("SELECT count(*) FROM recent_moves")
            .getInt();
    };

    for (int round = 0; round < rounds; ++round) {
        const server::Change change =
            round == 0 ? server::Change(server::Opened()) : server::Moved{.uci = std::to_string(round)};
        std::vector<server::Commit> commits(games);
        for (int game = 0; server::Commit & commit : commits)
            commit.appends = {{code(game++), round, {{.change = change}}}};
        if (round % 7 == 0) {
            records->write({commits.back()});
            commits.pop_back();
        }
        records->write(commits);
        records->tidy(server::SqlRecords::most_recent_moves);
        EXPECT_LT(recent(), server::SqlRecords::most_recent_moves);
    }

    const auto expect_whole = [&] {
        for (const int game : {0, games - 1}) {
            const server::Events log = *records->read_game(code(game));
            ASSERT_EQ(log.size(), rounds);
            for (std::size_t i = 1; i < log.size(); ++i)
                EXPECT_EQ(std::get<server::Moved>(log[i].change).uci, std::to_string(i));
        }
    };
    EXPECT_GT(recent(), 0);
    records.emplace(data.open_database());
    expect_whole();
    records->tidy(1);
    EXPECT_EQ(recent(), 0);
    expect_whole();
}

}  // namespace

}  // namespace chess::test
