// Questions that SQLite answers from an index must not have PostgreSQL read a whole table.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "postgres_adapter.hpp"
#include "server/storage/postgres/postgres_records.hpp"

namespace chess::test {
namespace {

constexpr const char* many_games_and_puzzles = R"sql(
INSERT INTO events SELECT md5(game::text), rev, game, '' FROM generate_series(1, 2000) game, generate_series(1, 10) rev;
INSERT INTO results (game, player, opponent, half_points)
SELECT md5(game::text), side, 1 - side, 1 FROM generate_series(1, 2000) game, generate_series(0, 1) side ORDER BY game;
INSERT INTO puzzles SELECT n, n, '', '', 1500, '' FROM generate_series(1, 20000) n;
INSERT INTO puzzle_themes VALUES (1, '', 20000);
INSERT INTO puzzle_index SELECT 1, 1500 / {} + n % 4, n FROM generate_series(1, 20000) n;
ANALYZE)sql";

TEST(PostgresPlans, ReadLittleMoreThanIsAskedFor) {
    PostgresCluster& cluster = PostgresCluster::shared();
    const std::string url = cluster.url(cluster.create_database());
    begin_term(url);
    server::PostgresRecords records(server::PostgresUrl(url), "test", {.answer = std::chrono::seconds(20)});
    server::PostgresConnection& connection = records.connection();
    connection.execute_script(fmt::format(fmt::runtime(many_games_and_puzzles), server::PuzzleRepository::rating_step));

    const auto rows_read_from = [&](const std::string& index, const std::function<void()>& work) {
        const std::string count = "SELECT pg_stat_get_xact_tuples_returned('" + index + "'::regclass)";
        std::int64_t rows = 0;
        records.sql().in_snapshot([&] {
            const std::int64_t before = connection.execute(count).number(0, 0);
            work();
            rows = connection.execute(count).number(0, 0) - before;
        });
        return rows;
    };
    const auto find_a_puzzle = [&] {
        EXPECT_TRUE(records.records().puzzles.nearest({.rating = 1500, .luck = 15'000}));
    };
    const auto list_games = [&] {
        int games = 0;
        records.results().for_each_game({.opened_from = WallTime(Millis(1)), .opened_before = WallTime(Millis(101))},
                                        [&](const proto::GameCode& /*game*/) { ++games; });
        EXPECT_EQ(games, 100);
    };
    for (const std::string mode : {"force_custom_plan", "force_generic_plan"}) {
        connection.execute("SET plan_cache_mode = " + mode);
        EXPECT_THAT(rows_read_from("puzzles_pkey", find_a_puzzle), testing::AllOf(testing::Gt(0), testing::Lt(10)))
            << mode;
        EXPECT_LE(rows_read_from("events_pkey", list_games), 2 * 4000) << mode;
    }
}

}  // namespace
}  // namespace chess::test
