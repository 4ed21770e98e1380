// Closing a command's connection, or a reader's, never folds the journal into the database file.
#include <sstream>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <sqlite3.h>

#include "running_server.hpp"
#include "server/app/commands/operator_commands.hpp"
#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/sqlite_database.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

class Checkpoints : public testing::Test {
protected:
    Checkpoints() { server::DataFolder(data_).open_database(); }

    /// Past the 1,000 pages at which SQLite would make a checkpoint of its own accord.
    static void lengthen_journal(SQLite::Database& database) {
        database.exec("PRAGMA wal_autocheckpoint = 0; INSERT INTO secrets VALUES ('padding', zeroblob(5000000))");
    }

    void run_every_command() {
        std::ostringstream out;
        const auto commands = [&] { return server::OperatorCommands(server::SqliteDatabase(data_), out); };
        commands().create_account("carol");
        commands().create_account("dave");
        commands().reset_password("carol");
        commands().ban("carol", "", std::nullopt);
        commands().unban("carol");
        commands().delete_account("dave");
        commands().list_players();
        server::DataFolder::back_up(data_, folder_ / "backup.db");
    }

    /// The file is not opened, since closing it would drop this process's locks on it.
    std::uintmax_t file_size() const { return std::filesystem::file_size(data_ / "chess.db"); }

    TemporaryFolder folder_;
    std::filesystem::path data_ = folder_ / "data";
};

TEST_F(Checkpoints, AreMadeByNoCommandBesideAServer) {
    const server::DataFolder locked(data_);
    auto writer = locked.open_database();
    lengthen_journal(*writer);
    const std::uintmax_t before = file_size();
    run_every_command();
    EXPECT_EQ(file_size(), before);
    writer.reset();
    EXPECT_GT(file_size(), before) << "the server makes one as it stops";
    EXPECT_FALSE(std::filesystem::exists(data_ / "chess.db-wal"));
}

TEST_F(Checkpoints, AreMadeByNoCommandOnItsOwnAndNothingIsLostByThat) {
    const std::uintmax_t before = file_size();
    lengthen_journal(*server::DataFolder::open_beside_server(data_));
    run_every_command();
    EXPECT_EQ(file_size(), before);

    const auto restored = folder_ / "restored";
    server::DataFolder(restored).restore(folder_ / "backup.db");
    for (const auto& data : {data_, restored}) {
        const RunningServer running(data);
        EXPECT_EQ(WireClient(running.port(), "sam").outcome_of("profile", {{"name", "carol"}}), "ok");
    }
}

TEST_F(Checkpoints, AreOffOnTheServersReadConnection) {
    const server::DataFolder locked(data_);
    const auto writer = locked.open_database();
    const auto reader = locked.open_for_reading();
    EXPECT_EQ(reader->execAndGet("PRAGMA wal_autocheckpoint").getInt(), 0);
    int none_on_close = 0;
    sqlite3_db_config(reader->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, -1, &none_on_close);
    EXPECT_EQ(none_on_close, 1);
}

}  // namespace
}  // namespace chess::test
