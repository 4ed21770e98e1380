#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "server/service/ports/log.hpp"
#include "server/service/ports/scheduler.hpp"
#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/sql_records.hpp"

namespace chess::server {

/// The store in SQLite, on a thread of its own. The commits that come while one transaction is being written share
/// the next, so a busy server pays for one sync and not for one a move.
class SqliteStore final : public Store {
public:
    /// Throws as `DataFolder` does.
    SqliteStore(const std::filesystem::path& folder, Scheduler& scheduler, Log& log);
    SqliteStore(const SqliteStore&) = delete;
    SqliteStore& operator=(const SqliteStore&) = delete;

    /// Finishes what was asked for.
    ~SqliteStore() override;

    void commit(Commit commit, Committed done) override;
    void load(GameCode game, std::function<void(const StoredGame&)> done) override;
    void consult(RecordsWork work, Committed done) override;
    void for_each_unfinished(const std::function<void(const GameCode&, const StoredGame&)>& visit) override;

    /// For start-up, as `for_each_unfinished` is. See `SqlRecords::secret`.
    std::string secret(const std::string& name, const std::function<std::string()>& make) {
        return records_.secret(name, make);
    }

    /// The observer is told on the loop how long each transaction took, its sync included.
    void time_transactions(std::function<void(Instant::duration)> observer) { observer_ = std::move(observer); }

private:
    /// After two transactions in a row of so many commits the server is very busy, and a short wait lets more share the
    /// next sync. One alone may be only what piled up behind a slow sync.
    static constexpr int busy_batch = 16;
    static constexpr std::chrono::microseconds wait_per_commit{150};
    static constexpr std::chrono::microseconds longest_wait{10'000};

    struct Batch {
        std::vector<Commit> commits;
        std::vector<Committed> callbacks;
        std::vector<std::pair<RecordsWork, Committed>> reads;

        bool empty() const { return commits.empty() && reads.empty(); }
    };

    void work();
    void write(Batch& batch);
    void run_read(const RecordsWork& work, Committed done);
    void tidy(std::int64_t at_least);
    void report_failure(const std::exception& cause);

    Scheduler& scheduler_;
    Log& log_;
    DataFolder folder_;
    SqlRecords records_;
    std::function<void(Instant::duration)> observer_;
    Instant next_tidying_;
    bool failing_ = false;  ///< Keeps an outage to one line in the log. Only the thread uses it.

    std::mutex mutex_;
    std::condition_variable wake_;
    Batch waiting_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace chess::server
