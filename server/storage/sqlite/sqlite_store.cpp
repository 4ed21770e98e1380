#include "server/storage/sqlite/sqlite_store.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/core.h>
#include <fmt/format.h>

namespace chess::server {

SqliteStore::SqliteStore(const std::filesystem::path& folder, Scheduler& scheduler, Log& log)
    : scheduler_(scheduler), log_(log), folder_(folder), records_(folder_.open_database()), thread_([this] {
          work();
      }) {}

SqliteStore::~SqliteStore() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void SqliteStore::commit(Commit commit, Committed done) {
    const std::lock_guard lock(mutex_);
    waiting_.commits.push_back(std::move(commit));
    waiting_.callbacks.push_back(std::move(done));
    wake_.notify_one();
}

void SqliteStore::consult(RecordsWork work, Committed done) {
    const std::lock_guard lock(mutex_);
    waiting_.reads.emplace_back(std::move(work), std::move(done));
    wake_.notify_one();
}

void SqliteStore::load(GameCode game, std::function<void(const StoredGame&)> done) {
    read([this, game](const Records& /*unused*/) { return records_.read_game(game); }, done,
         [done] { done(StoreFailure::unavailable); });
}

void SqliteStore::for_each_unfinished(const std::function<void(const GameCode&, const StoredGame&)>& visit) {
    tidy(1);
    for (const GameCode& game : records_.unfinished_games()) visit(game, records_.read_game(game));
}

void SqliteStore::work() {
    for (std::ptrdiff_t size_before = 0;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        Batch batch = std::exchange(waiting_, {});
        lock.unlock();
        if (batch.empty()) return;
        const std::ptrdiff_t size = std::ssize(batch.commits);
        if (size > 0) write(batch);
        for (auto& [work, done] : batch.reads) run_read(work, std::exchange(done, {}));
        if (std::cmp_greater_equal(size, SqlRecords::large_transaction)) tidy(SqlRecords::most_recent_moves);
        if (std::min(size, std::exchange(size_before, size)) >= busy_batch)
            std::this_thread::sleep_for(std::min(size * wait_per_commit, longest_wait));
    }
}

void SqliteStore::write(Batch& batch) {
    std::vector<std::optional<StoreFailure>> failures(batch.commits.size(), StoreFailure::unavailable);
    const Instant start = std::chrono::steady_clock::now();
    try {
        failures = records_.write(batch.commits);
        if (std::exchange(failing_, false)) log_.info("storage works again");
    } catch (const std::exception& cause) {
        report_failure(cause);
    }
    // The commits go back too, since memory is freed fastest by the thread that took it.
    scheduler_.post([this, callbacks = std::move(batch.callbacks), commits = std::move(batch.commits),
                     failures = std::move(failures), took = std::chrono::steady_clock::now() - start] {
        if (observer_) observer_(took);
        for (std::size_t i = 0; i < callbacks.size(); ++i) callbacks[i](failures[i]);
    });
}

void SqliteStore::run_read(const RecordsWork& work, Committed done) {
    std::optional<StoreFailure> failure;
    try {
        work(records_.records());
    } catch (const std::exception& cause) {
        report_failure(cause);
        failure = StoreFailure::unavailable;
    }
    // The callback holds things of the loop's, so it goes back there whole and no copy dies on this thread.
    scheduler_.post([done = std::move(done), failure] { done(failure); });
}

/// This needs more room than a move does, and can wait.
void SqliteStore::tidy(std::int64_t at_least) {
    const Instant now = std::chrono::steady_clock::now();
    try {
        if (now >= next_tidying_) records_.tidy(at_least);
    } catch (const std::exception& cause) {
        log_.warn(fmt::format("cannot tidy the database, which only makes it slower: {}", cause.what()));
        next_tidying_ = now + std::chrono::minutes(1);
    }
}

void SqliteStore::report_failure(const std::exception& cause) {
    if (!std::exchange(failing_, true))
        log_.error(fmt::format("storage is failing, and games wait for it: {}", cause.what()));
}

}  // namespace chess::server
