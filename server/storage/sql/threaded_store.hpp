#pragma once

#include <atomic>
#include <list>
#include <mutex>

#include "server/service/ports/log.hpp"
#include "server/service/ports/scheduler.hpp"
#include "server/storage/sql/batch_worker.hpp"
#include "server/storage/sql/sql_store.hpp"
#include "server/storage/sql/store_backend.hpp"

namespace chess::server {

/// Keeps a database's blocking work off the loop: one thread writes, one reads, and one reads in the background. The
/// commits that come while one transaction is being written share the next, so a busy server pays for one sync and not
/// for one a move. After an unknown outcome it commits each second, until that succeeds.
class ThreadedStore : public SqlStore {
public:
    ThreadedStore(const ThreadedStore&) = delete;
    ThreadedStore& operator=(const ThreadedStore&) = delete;

    /// Finishes what was asked for, but soon stops waiting for a database on another machine.
    ~ThreadedStore() override;

    void commit(Commit commit, Committed done) final;
    void consult(RecordsWork work, Consulted done) final;
    void consult_in_background(RecordsWork work, Consulted done) final;
    void consult_now(const RecordsWork& work) final;
    std::string secret(const std::string& name, const std::function<std::string()>& make) final;
    void time_transactions(std::function<void(Instant::duration)> observer) final { observer_ = std::move(observer); }

protected:
    ThreadedStore(std::unique_ptr<StoreBackend> backend, Scheduler& scheduler, Log& log, std::size_t bound);

private:
    /// After two transactions in a row of so many commits the server is very busy, and a short wait lets more share the
    /// next sync. One alone may be only what piled up behind a slow sync.
    static constexpr int busy_batch = 16;
    static constexpr std::chrono::microseconds wait_per_commit{150};
    static constexpr std::chrono::microseconds longest_wait{10'000};

    /// Commits to report in one turn of the loop. What they tell is then sent while it is still in the CPU's cache.
    static constexpr std::size_t slice = 24;

    static constexpr std::chrono::seconds settling_interval{1};
    static constexpr std::chrono::seconds time_to_finish{1};

    using Write = std::pair<Commit, Committed>;
    using Read = std::pair<RecordsWork, Consulted>;
    using Reading = void (StoreBackend::*)(const RecordsWork&);

    /// A transaction that has ended. The three lists are in step.
    struct Written {
        std::vector<Write> batch;
        std::vector<Commit> commits;
        std::vector<CommitStatus> statuses;
        std::size_t reported = 0;
    };

    void write(std::vector<Write> batch);
    std::vector<CommitStatus> transact(const std::vector<Commit>& commits);
    void settle_later();
    void report_slice();
    void report(const Commit& commit, Committed done, CommitStatus status);
    void run_reads(std::vector<Read> reads, Reading reading);

    Scheduler& scheduler_;
    Log& log_;
    std::unique_ptr<StoreBackend> backend_;

    // The loop's.
    std::function<void(Instant::duration)> observer_;
    std::size_t bound_;
    std::size_t unanswered_commits_ = 0;
    std::size_t unanswered_reads_ = 0;
    std::size_t unanswered_in_background_ = 0;
    std::list<Written> unreported_;
    std::unique_ptr<Timer> settling_timer_;

    // The writer's.
    std::ptrdiff_t last_batch_ = 0;
    bool failing_ = false;  ///< Keeps an outage to one line in the log.

    std::atomic<bool> reads_failing_ = false;  ///< Likewise.
    std::mutex writing_;                       ///< Start-up borrows the writer's connection.
    BatchWorker<Read> reader_;
    BatchWorker<Read> background_reader_;
    BatchWorker<Write> writer_;
};

}  // namespace chess::server
