#include "server/storage/sqlite/sqlite_store.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>

#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/journal_keeper.hpp"
#include "server/storage/sqlite/sqlite_records.hpp"

namespace chess::server {
namespace {

class SqliteBackend final : public StoreBackend {
public:
    SqliteBackend(const std::filesystem::path& folder, Log& log)
        : log_(log),
          folder_(folder),
          writing_(folder_.open_database()),
          reading_(folder_.open_for_reading()),
          background_(folder_.open_for_reading()),
          journal_(DataFolder::database_in(folder)) {
        writing_.connection().after_commit([this](int pages) { journal_pages_ = pages; });
    }

    std::vector<CommitStatus> write(const std::vector<Commit>& commits) override {
        if (is_unsettled_ && !settle()) throw std::runtime_error("the journal cannot be written");
        try {
            return writing_.write(commits, [this](const std::exception& cause) {
                log_.error(fmt::format("a commit failed, and the others go on: {}", cause.what()));
            });
        } catch (const UnknownOutcome& cause) {
            is_unsettled_ = true;
            if (!settle()) throw;
            throw std::runtime_error(cause.what());
        }
    }

    void after_write(std::size_t commits) override {
        if (commits >= SqliteRecords::large_transaction) tidy(SqliteStreams::most_recent);
        if (const auto pages = std::exchange(journal_pages_, std::nullopt)) journal_.keep_short(*pages);
        if (journal_.has_given_up() && !std::exchange(has_told_of_journal_, true))
            log_.error("the disk failed to sync chess.db, so chess.db-wal keeps everything and grows until a restart");
    }

    void read_at_start(const RecordsWork& work) override {
        tidy(1);
        work(writing_.records());
    }

    std::string secret(const std::string& name, const std::function<std::string()>& make) override {
        return writing_.secret(name, make);
    }

    void read(const RecordsWork& work) override {
        const auto reading = journal_.begin_read();
        reading_.sql().in_snapshot([&] { work(reading_.records()); });
    }

    /// Without a snapshot, which would keep the journal from starting again for as long as the work computes.
    void read_in_background(const RecordsWork& work) override { work(background_.records()); }

private:
    /// An empty commit is sure to write a page, where another may write nothing.
    bool settle() try {
        is_unsettled_ =
            writing_.write({Commit()}, [](const std::exception& /*cause*/) {}).front() != CommitStatus::committed;
        return !is_unsettled_;
    } catch (const std::exception&) {
        return false;
    }

    /// This needs more room than a move does, and can wait.
    void tidy(std::int64_t at_least) {
        const Instant now = std::chrono::steady_clock::now();
        try {
            if (now >= next_tidying_) writing_.streams().tidy(at_least);
        } catch (const std::exception& cause) {
            log_.warn(fmt::format("cannot tidy the database, which only makes it slower: {}", cause.what()));
            next_tidying_ = now + std::chrono::minutes(1);
        }
    }

    Log& log_;
    DataFolder folder_;
    SqliteRecords writing_;  ///< Closed last, since only that of the server's writer clears the journal away.
    SqliteRecords reading_;
    SqliteRecords background_;
    JournalKeeper journal_;

    // The writer's.
    std::optional<int> journal_pages_;  ///< After a commit that the keeper has yet to hear of.
    Instant next_tidying_;
    bool has_told_of_journal_ = false;
    bool is_unsettled_ = false;  ///< The journal may end in a transaction that only a restart would see.
};

}  // namespace

SqliteStore::SqliteStore(const std::filesystem::path& folder, Scheduler& scheduler, Log& log, std::size_t bound)
    : ThreadedStore(std::make_unique<SqliteBackend>(folder, log), scheduler, log, bound) {}

}  // namespace chess::server
