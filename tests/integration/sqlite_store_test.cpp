#include "server/storage/sqlite/sqlite_store.hpp"

#include <future>

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/journal_keeper.hpp"
#include "server/storage/sqlite/sqlite_records.hpp"
#include "tests/harness/paths.hpp"
#include "tests/harness/process.hpp"
#include "tests/support/manual_loop.hpp"
#include "tests/support/value_store_contract.hpp"

namespace chess::test {

namespace {

class SqliteAdapter final : public ManualLoop {
public:
    SqliteAdapter() { restart(); }

    server::Store& store() { return store_.value(); }
    std::filesystem::path journal() const { return folder_ / "chess.db-wal"; }

    /// The events of a stream that a restart would find, if the process died now.
    proto::Revision length_after_a_crash(const std::string& stream) const {
        const TemporaryFolder copy;
        for (const char* file : {"chess.db", "chess.db-wal"}) std::filesystem::copy_file(folder_ / file, copy / file);
        server::SqliteRecords records(server::DataFolder(copy.path()).open_database());
        return records.streams().length_of(server::StreamName(stream));
    }

    void restart(std::size_t bound = server::SqliteStore::usual_bound) {
        store_.emplace(folder_.path(), *this, *this, bound);
    }

private:
    TemporaryFolder folder_;
    std::optional<server::SqliteStore> store_;
};

using SqliteThreads = StoreContract<SqliteAdapter>;

TEST_F(SqliteThreads, FailWorkPastTheBoundAndTakeMoreOnceItIsDone) {
    adapter_.restart(2);
    EXPECT_THAT(commit_all({{}, {}, {.appends = {append("a", 0, {"1"})}}}),
                testing::UnorderedElementsAre(Status::committed, Status::committed, Status::failed));
    std::vector<bool> reads;
    for (int i = 0; i < 3; ++i)
        adapter_.store().consult([](const auto& /*records*/) {}, [&](bool succeeded) { reads.push_back(succeeded); });
    adapter_.run_until([&] { return reads.size() == 3; });
    EXPECT_THAT(reads, testing::UnorderedElementsAre(true, true, false));
    EXPECT_EQ(commit(append("a", 0, {"2"})), Status::committed);
    EXPECT_THAT(bodies("a"), ElementsAre("2"));
}

TEST_F(SqliteThreads, AppendDuringASlowReadWhichSeesOneMomentAndComesBeforeAnEdit) {
    std::promise<void> started;
    std::promise<void> released;
    std::vector<std::string> order;
    adapter_.store().read(
        [&](const server::Records& records) {
            const std::size_t before = records.streams.open_streams().size();
            started.set_value();
            released.get_future().wait();
            return records.streams.open_streams().size() == before;
        },
        [&](bool same) { order.emplace_back(same ? "read" : "torn"); }, [] {});
    started.get_future().wait();
    adapter_.store().commit({.edit = add_guest("ann")}, [&](Status /*status*/) { order.emplace_back("edit"); });
    EXPECT_EQ(commit(append("a", 0, {"1"})), Status::committed);
    released.set_value();
    adapter_.run_until([&] { return order.size() == 2; });
    EXPECT_THAT(order, ElementsAre("read", "edit"));
}

TEST_F(SqliteThreads, ReadWhileACommitIsHeldUp) {
    std::promise<void> released;
    std::optional<Status> status;
    adapter_.store().commit(
        {.appends = {append("a", 0, {"1"})}, .edit = [&](const auto& /*records*/) { released.get_future().wait(); }},
        [&](Status outcome) { status = outcome; });
    EXPECT_THAT(bodies("a"), IsEmpty());
    released.set_value();
    adapter_.run_until([&] { return status.has_value(); });
    EXPECT_THAT(bodies("a"), ElementsAre("1"));
}

TEST_F(SqliteThreads, ReadAndCommitWhileTheBackgroundIsBusy) {
    std::promise<void> released;
    bool is_done = false;
    adapter_.store().consult_in_background([&](const auto& /*records*/) { released.get_future().wait(); },
                                           [&](bool /*succeeded*/) { is_done = true; });
    EXPECT_THAT(commit_all({{.edit = add_guest("ann")}}), ElementsAre(Status::committed));
    EXPECT_TRUE(has_player("ann"));
    released.set_value();
    adapter_.run_until([&] { return is_done; });
}

TEST_F(SqliteThreads, KeepTheJournalShortUnderReadsWithoutABreak) {
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    bool writing = true;
    int reading = 0;
    std::function<void()> read_on = [&] {
        ++reading;
        adapter_.store().consult(
            [](const server::Records& records) {
                for (int i = 0; i < 2000; ++i) records.players.player({});
            },
            [&](bool /*succeeded*/) {
                --reading;
                if (writing) read_on();
            });
    };
    for (int i = 0; i < 4; ++i) read_on();
    for (int i = 0; i < 80; ++i) commit(append(std::to_string(i), 0, {std::string(mebibyte, 'x')}));
    writing = false;
    adapter_.run_until([&] { return reading == 0; });
    EXPECT_LT(std::filesystem::file_size(adapter_.journal()), 40 * mebibyte);
}

/// While this lives, a checkpoint in a database that SQLite opens can be held at its first write to the file.
class HeldCheckpoints {
public:
    static inline std::atomic<bool> holds = false;
    static inline std::atomic<bool> is_holding = false;
    static inline std::atomic<bool> fails_next_sync = false;

    HeldCheckpoints() {
        vfs_.zName = "held-checkpoints";
        vfs_.xOpen = [](sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* out) {
            sqlite3_vfs* real = sqlite3_vfs_find("unix");
            const int code = real->xOpen(real, name, file, flags, out);
            if (code != SQLITE_OK || (flags & SQLITE_OPEN_MAIN_DB) == 0) return code;
            static const sqlite3_io_methods methods = [&] {
                sqlite3_io_methods copy = *file->pMethods;
                static const auto real_write = copy.xWrite;
                copy.xWrite = [](sqlite3_file* database, const void* bytes, int count, sqlite3_int64 offset) {
                    is_holding = holds.load();
                    holds.wait(true);
                    return real_write(database, bytes, count, offset);
                };
                copy.xSync = [](sqlite3_file* /*database*/, int /*flags*/) {
                    return fails_next_sync.exchange(false) ? SQLITE_IOERR_FSYNC : SQLITE_OK;
                };
                return copy;
            }();
            file->pMethods = &methods;
            return code;
        };
        sqlite3_vfs_register(&vfs_, 1);
    }
    HeldCheckpoints(const HeldCheckpoints&) = delete;
    HeldCheckpoints& operator=(const HeldCheckpoints&) = delete;
    ~HeldCheckpoints() {
        sqlite3_vfs_unregister(&vfs_);
        sqlite3_vfs_register(sqlite3_vfs_find("unix"), 1);
    }

private:
    sqlite3_vfs vfs_ = *sqlite3_vfs_find("unix");
};

class SqliteCheckpoints : protected HeldCheckpoints, public SqliteThreads {
protected:
    /// A checkpoint is held, and has been overtaken by commits.
    SqliteCheckpoints() {
        is_holding = false;
        holds = true;
        commit(append("long", 0, {std::string(std::size_t{4096} * server::JournalKeeper::usual_pages, 'x')}));
        eventually([] { return is_holding.load(); }, [] { return "a checkpoint"; });
        while (length_ < 20) commit_one();
    }

    static void release() {
        holds = false;
        holds.notify_all();
    }

    void commit_one() { EXPECT_EQ(commit(append("a", length_++, {"1"})), Status::committed); }

    void commit_until(const std::function<bool()>& condition) {
        const auto commit_and_look = [&] {
            commit_one();
            return condition();
        };
        eventually(commit_and_look, [] { return "the checkpoint to end"; });
    }

    /// A count in the journal's header.
    std::string restarts() const { return read_file(adapter_.journal()).substr(12, 4); }

    proto::Revision length_ = 0;
};

TEST_F(SqliteCheckpoints, HoldUpNoCommitAndLetTheJournalStartAgain) {
    const std::string before = restarts();
    release();
    commit_until([&] { return restarts() != before; });
    EXPECT_EQ(adapter_.length_after_a_crash("a"), length_);
}

TEST_F(SqliteCheckpoints, KeepTheJournalWholeOnceASyncHasFailed) {
    const std::string before = restarts();
    fails_next_sync = true;
    release();
    commit_until([&] { return adapter_.logged().find("failed to sync chess.db") != std::string::npos; });
    for (int i = 0; i < 20; ++i) commit_one();
    EXPECT_EQ(restarts(), before);
}

/// While this lives, files that SQLite opens can be made to fail every sync.
class FailingSyncs {
public:
    static inline std::atomic<bool> on = false;
    static inline std::atomic<bool> once = false;

    /// After a failed sync the disk takes no writes either, until this is cleared.
    static inline std::atomic<bool> is_fatal = false;
    static inline std::atomic<bool> has_failed = false;

    FailingSyncs() {
        vfs_.zName = "failing-syncs";
        vfs_.xOpen = [](sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* out) {
            sqlite3_vfs* real = sqlite3_vfs_find("unix");
            const int code = real->xOpen(real, name, file, flags, out);
            if (code != SQLITE_OK || (flags & SQLITE_OPEN_WAL) == 0) return code;
            static const sqlite3_io_methods methods = [&] {
                sqlite3_io_methods copy = *file->pMethods;
                copy.xSync = [](sqlite3_file* /*file*/, int /*flags*/) {
                    has_failed = on || once.exchange(false);
                    return has_failed ? SQLITE_IOERR_FSYNC : SQLITE_OK;
                };
                static const auto real_write = copy.xWrite;
                copy.xWrite = [](sqlite3_file* journal, const void* bytes, int count, sqlite3_int64 offset) {
                    return is_fatal && has_failed ? SQLITE_IOERR_WRITE : real_write(journal, bytes, count, offset);
                };
                return copy;
            }();
            file->pMethods = &methods;
            return code;
        };
        sqlite3_vfs_register(&vfs_, 1);
    }
    FailingSyncs(const FailingSyncs&) = delete;
    FailingSyncs& operator=(const FailingSyncs&) = delete;
    ~FailingSyncs() {
        sqlite3_vfs_unregister(&vfs_);
        sqlite3_vfs_register(sqlite3_vfs_find("unix"), 1);
    }

private:
    sqlite3_vfs vfs_ = *sqlite3_vfs_find("unix");
};

class SqliteSyncs : protected FailingSyncs, public SqliteThreads {};

TEST_F(SqliteSyncs, ThatFailLeaveTheOutcomeUnknown) {
    EXPECT_EQ(commit(append("a", 0, {"1"})), Status::committed);
    on = true;
    EXPECT_EQ(commit(append("a", 1, {"2"})), Status::unknown);
    on = false;
    EXPECT_EQ(commit(append("b", 0, {"1"})), Status::committed);
}

TEST_F(SqliteSyncs, ThatFailOnceAreAPlainFailureWhichNoRestartUndoes) {
    commit(append("a", 0, {"1"}));
    once = true;
    EXPECT_EQ(commit(append("a", 1, {"resigned"}, true)), Status::failed);
    EXPECT_EQ(adapter_.length_after_a_crash("a"), 1);
}

class SqliteDeadDisk : public SqliteSyncs {
protected:
    /// The disk is back, with an event in the journal that only a restart would see.
    SqliteDeadDisk() {
        commit(append("a", 0, {"1"}));
        is_fatal = true;
        once = true;
        EXPECT_EQ(commit(append("a", 1, {"resigned"}, true)), Status::unknown);
        is_fatal = false;
        EXPECT_THAT(bodies("a"), ElementsAre("1"));
        EXPECT_EQ(adapter_.length_after_a_crash("a"), 2);
    }
};

TEST_F(SqliteDeadDisk, IsSettledUnasked) {
    ASSERT_TRUE(adapter_.let_time_pass());
    eventually([&] { return adapter_.length_after_a_crash("a") == 1; }, [] { return "the event to be written over"; });
}

TEST_F(SqliteDeadDisk, IsSettledByACommitThatWritesNothing) {
    EXPECT_THAT(commit_all({{.edit = [](const auto& /*records*/) {}}}), ElementsAre(Status::committed));
    EXPECT_EQ(adapter_.length_after_a_crash("a"), 1);
}

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Sqlite, StoreContract, SqliteAdapter, );
INSTANTIATE_TYPED_TEST_SUITE_P(Sqlite, ClubStoreContract, SqliteAdapter, );
INSTANTIATE_TYPED_TEST_SUITE_P(Sqlite, LearningStoreContract, SqliteAdapter, );
INSTANTIATE_TYPED_TEST_SUITE_P(Sqlite, ValueStoreContract, SqliteAdapter, );

}  // namespace chess::test
