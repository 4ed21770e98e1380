#pragma once

#include <filesystem>
#include <mutex>

#include "server/service/ports/log.hpp"
#include "server/service/ports/scheduler.hpp"
#include "server/storage/sql/batch_worker.hpp"
#include "server/storage/sql/sql_store.hpp"
#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/sqlite_records.hpp"

namespace chess::server {

/// The store in SQLite: one thread and connection that writes, one that reads, and one that reads in the background.
/// The commits that come while one transaction is being written share the next, so a busy server pays for one sync and
/// not for one a move.
///
/// A transaction whose sync failed may be in the journal whole. No connection sees it, but a restart would, until
/// another has been written over it. So the store writes one at once, and if that succeeds reports a plain failure.
/// Otherwise the outcome is unknown, and it tries again each second.
class SqliteStore final : public SqlStore {
public:
    /// Throws as `DataFolder` does. When it is destroyed, it finishes what was asked for.
    SqliteStore(const std::filesystem::path& folder, Scheduler& scheduler, Log& log, std::size_t bound = usual_bound);

    void commit(Commit commit, Committed done) override;
    void consult(RecordsWork work, Consulted done) override;
    void consult_in_background(RecordsWork work, Consulted done) override;
    void consult_now(const RecordsWork& work) override;

    std::string secret(const std::string& name, const std::function<std::string()>& make) override {
        return writing_.secret(name, make);
    }
    void time_transactions(std::function<void(Instant::duration)> observer) override {
        observer_ = std::move(observer);
    }

private:
    /// After two transactions in a row of so many commits the server is very busy, and a short wait lets more share the
    /// next sync. One alone may be only what piled up behind a slow sync.
    static constexpr int busy_batch = 16;
    static constexpr std::chrono::microseconds wait_per_commit{150};
    static constexpr std::chrono::microseconds longest_wait{10'000};

    /// Moves wait while the journal is folded into the file, which costs much the same however long it has grown.
    static constexpr int journal_pages = 4000;

    static constexpr std::chrono::seconds settling_interval{1};

    using Write = std::pair<Commit, Committed>;
    using Read = std::pair<RecordsWork, Consulted>;

    void write(std::vector<Write> batch);
    std::vector<CommitStatus> transact(const std::vector<Commit>& commits);
    void settle_later();
    void report(const Commit& commit, Committed done, CommitStatus status);
    void run_read(const RecordsWork& work, Consulted done);
    void run_in_background(const RecordsWork& work, Consulted done);
    bool succeeds(const std::function<void()>& read);
    void fold_journal(int pages);
    void tidy(std::int64_t at_least);

    Scheduler& scheduler_;
    Log& log_;
    DataFolder folder_;
    SqliteRecords writing_;
    SqliteRecords reading_;     ///< Closed first, since only a connection that can write clears the journal away.
    SqliteRecords background_;  ///< Likewise.

    // The loop's.
    std::function<void(Instant::duration)> observer_;
    std::size_t bound_;
    std::size_t unanswered_commits_ = 0;
    std::size_t unanswered_reads_ = 0;
    std::size_t unanswered_in_background_ = 0;
    std::unique_ptr<Timer> settling_timer_;

    // The writer's.
    Instant next_tidying_;
    std::ptrdiff_t last_batch_ = 0;
    bool failing_ = false;    ///< Keeps an outage to one line in the log.
    bool unsettled_ = false;  ///< The journal may end in a transaction that only a restart would see.

    std::mutex read_under_way_;
    std::mutex next_read_;  ///< Held to wait for the one above, so that the reader cannot keep taking it back.
    BatchWorker<Read> reader_;
    BatchWorker<Read> background_reader_;
    BatchWorker<Write> writer_;
};

}  // namespace chess::server
