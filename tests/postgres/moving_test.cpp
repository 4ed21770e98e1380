// A whole server goes from SQLite to PostgreSQL and back.
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>

#include "postgres_adapter.hpp"
#include "server/storage/postgres/postgres_database.hpp"
#include "server/storage/sql/sql_records.hpp"
#include "server/storage/sqlite/backup_copy.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<std::string> first_column(SQLite::Database& database, const std::string& query) {
    std::vector<std::string> values;
    for (SQLite::Statement row(database, query); row.executeStep();) values.push_back(row.getColumn(0).getString());
    return values;
}

/// Every value of every table, exactly and with its type.
std::multiset<std::string> all_rows(SQLite::Database& database) {
    std::multiset<std::string> rows;
    for (const std::string& table : first_column(database, "SELECT name FROM sqlite_master WHERE type = 'table'")) {
        for (SQLite::Statement row(database, "SELECT * FROM " + table); row.executeStep();) {
            std::string line = table;
            for (int i = 0; i < row.getColumnCount(); ++i) {
                const SQLite::Column value = row.getColumn(i);
                line += fmt::format(" {}:", value.getType());
                line += value.isFloat() ? fmt::format("{:a}", value.getDouble()) : value.getString();
            }
            rows.insert(line);
        }
    }
    return rows;
}

class MovingAServer : public testing::Test {
protected:
    std::filesystem::path backup_from(const std::string& name, const std::string& sql) const {
        SQLite::Database(folder_ / name, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
        return folder_ / name;
    }

    std::filesystem::path release_backup() const {
        return backup_from("release.db", read_file(source_file("tests/integration/fixtures/format-4.sql")) +
                                             read_file(source_file("tests/e2e/release-0.1.0/more-games.sql")));
    }

    /// Of the latest format, with odd values in every column of every table that there is.
    std::filesystem::path full_backup() const {
        std::filesystem::path file = backup_from("full.db", "");
        SQLite::Database database(file, SQLite::OPEN_READWRITE);
        server::migrate(database);
        for (const std::string& table : first_column(
                 database, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")) {
            const auto values = first_column(database, fmt::format(R"(
                SELECT CASE type WHEN 'TEXT' THEN 'CAST(x''00ff01225c'' AS TEXT) || ''é{0}'' || n' WHEN 'REAL' THEN 'n / 7.0'
                ELSE '5000000000 + n' END FROM pragma_table_info('{0}'))",
                                                                   table));
            database.exec(
                fmt::format("WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {}) "
                            "INSERT INTO {} SELECT {} FROM counted",
                            table == "events" ? 4000 : 2, table, fmt::join(values, ", ")));
        }
        database.exec("DELETE FROM reports WHERE number = 5000000002");
        return file;
    }

    /// As the latest version reads it.
    std::multiset<std::string> content_of(const std::filesystem::path& backup) const {
        return all_rows(server::BackupCopy(backup, folder_.path()).database());
    }

    std::multiset<std::string> content_of_postgres() {
        const std::filesystem::path backup = folder_ / fmt::format("backup-{}.db", ++backups_);
        postgres_.back_up(backup);
        return content_of(backup);
    }

    auto restore(const std::filesystem::path& backup) const {
        return postgres_.restore(backup, [](server::SqlRecords& /*records*/) {});
    }

    TemporaryFolder folder_;
    int backups_ = 0;
    PostgresCluster& cluster_ = PostgresCluster::shared();
    std::string name_ = cluster_.create_database();
    server::PostgresDatabase postgres_{server::PostgresUrl(cluster_.url(name_)), folder_ / "spare"};
};

TEST_F(MovingAServer, TakesTheReleasesDatabaseThereAndBackWhole) {
    const auto backup = release_backup();
    const std::string bytes = read_file(backup);
    EXPECT_EQ(restore(backup), std::nullopt);
    EXPECT_EQ(read_file(backup), bytes);
    EXPECT_TRUE(std::filesystem::is_empty(folder_ / "spare"));
    EXPECT_THAT(content_of(backup),
                testing::Contains(testing::EndsWith(R"({"type":"moved","uci":"e2e4"})")).Times(testing::Ge(1)));
    EXPECT_EQ(content_of_postgres(), content_of(backup));
    EXPECT_THAT(postgres_.bans({}), testing::ElementsAre(testing::Pair("p28srb2q5nxczf7e", "bob")));
}

TEST_F(MovingAServer, TakesEveryTableAndGoesOnCountingWhereItWas) {
    const auto backup = full_backup();
    restore(backup);
    EXPECT_EQ(content_of_postgres(), content_of(backup));
    const auto opened = postgres_.open_for_command();
    EXPECT_EQ(opened->records().reports.add({}), 5'000'000'003);
    opened->players().note_operator_change(proto::PlayerId("ann"));
    EXPECT_EQ(opened->players().operator_changes_after(5'000'000'002).latest, 5'000'000'003);
}

TEST_F(MovingAServer, RefusesToLeaveAColumnBehind) {
    const auto backup = release_backup();
    restore(backup);
    cluster_.sql("CREATE TABLE trophies (player text)", name_);
    EXPECT_THAT([&] { postgres_.back_up(folder_ / "new.db"); },
                ThrowsMessage<std::runtime_error>(HasSubstr("trophies.player")));
    EXPECT_FALSE(std::filesystem::exists(folder_ / "new.db"));
}

TEST_F(MovingAServer, KeepsWhatARestoreReplacesAndAllOfItIfThatFails) {
    const auto first = release_backup();
    const auto second = full_backup();
    restore(first);
    EXPECT_THROW(
        postgres_.restore(second, [](server::SqlRecords& /*records*/) { throw std::runtime_error("a fault"); }),
        std::runtime_error);
    write_file(folder_ / "junk", "no database");
    EXPECT_THAT([&] { restore(folder_ / "junk"); }, ThrowsMessage<std::runtime_error>(HasSubstr("damaged")));
    EXPECT_EQ(content_of_postgres(), content_of(first));

    const std::int64_t epoch = begin_term(cluster_.url(name_));
    const auto aside = restore(second).value();
    EXPECT_EQ(content_of(aside / "chess.db"), content_of(first));
    EXPECT_EQ(cluster_.sql("SELECT epoch FROM leadership", name_), std::to_string(epoch + 1));
}

}  // namespace
}  // namespace chess::test
