#include "server/storage/sqlite/sqlite_store.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <sys/resource.h>

namespace chess::server {
namespace {

void lower_thread_priority() {
#ifdef __linux__  // Only there is the priority a thread's own.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

}  // namespace

SqliteStore::SqliteStore(const std::filesystem::path& folder, Scheduler& scheduler, Log& log, std::size_t bound)
    : scheduler_(scheduler),
      log_(log),
      folder_(folder),
      writing_(folder_.open_database()),
      reading_(folder_.open_for_reading()),
      background_(folder_.open_for_reading()),
      bound_(bound),
      settling_timer_(scheduler.make_timer([this] {
          commit({}, [this](CommitStatus status) {
              if (status != CommitStatus::committed) settle_later();
          });
      })),
      reader_([this](std::vector<Read> reads) {
          for (auto& [work, done] : reads) run_read(work, std::exchange(done, {}));
      }),
      background_reader_([this](std::vector<Read> reads) {
          lower_thread_priority();
          for (auto& [work, done] : reads) run_in_background(work, std::exchange(done, {}));
      }),
      writer_([this](std::vector<Write> batch) { write(std::move(batch)); }) {
    writing_.connection().after_commit([this](int pages) { fold_journal(pages); });
}

void SqliteStore::commit(Commit commit, Committed done) {
    if (unanswered_commits_ >= bound_) return scheduler_.post([done = std::move(done)] { done(CommitStatus::failed); });
    ++unanswered_commits_;
    writer_.push({std::move(commit), std::move(done)});
}

void SqliteStore::consult(RecordsWork work, Consulted done) {
    if (unanswered_reads_ >= bound_) return scheduler_.post([done = std::move(done)] { done(false); });
    ++unanswered_reads_;
    reader_.push({std::move(work), [this, done = std::move(done)](bool succeeded) {
                      --unanswered_reads_;
                      done(succeeded);
                  }});
}

void SqliteStore::consult_in_background(RecordsWork work, Consulted done) {
    if (unanswered_in_background_ >= bound_) return scheduler_.post([done = std::move(done)] { done(false); });
    ++unanswered_in_background_;
    background_reader_.push({std::move(work), [this, done = std::move(done)](bool succeeded) {
                                 --unanswered_in_background_;
                                 done(succeeded);
                             }});
}

void SqliteStore::consult_now(const RecordsWork& work) {
    tidy(1);
    work(writing_.records());
}

void SqliteStore::write(std::vector<Write> batch) {
    const std::ptrdiff_t size = std::ssize(batch);
    std::vector<Commit> commits;
    commits.reserve(batch.size());
    for (Write& one : batch) commits.push_back(std::move(one.first));
    // The others may all write nothing, and so cover nothing.
    if (unsettled_) commits.emplace_back();
    const Instant start = std::chrono::steady_clock::now();
    std::vector<CommitStatus> statuses = transact(commits);
    if (statuses.front() == CommitStatus::unknown && transact({Commit()}).front() == CommitStatus::committed)
        std::ranges::fill(statuses, CommitStatus::failed);
    // The commits go back too, since memory is freed fastest by the thread that took it.
    scheduler_.post([this, batch = std::move(batch), commits = std::move(commits), statuses = std::move(statuses),
                     took = std::chrono::steady_clock::now() - start]() mutable {
        if (observer_) observer_(took);
        if (statuses.front() == CommitStatus::unknown) settle_later();
        for (std::size_t i = 0; i < batch.size(); ++i) report(commits[i], std::move(batch[i].second), statuses[i]);
    });

    if (std::cmp_greater_equal(size, SqliteRecords::large_transaction)) tidy(SqliteStreams::most_recent);
    if (std::min(size, std::exchange(last_batch_, size)) >= busy_batch)
        std::this_thread::sleep_for(std::min(size * wait_per_commit, longest_wait));
}

std::vector<CommitStatus> SqliteStore::transact(const std::vector<Commit>& commits) {
    try {
        auto statuses = writing_.write(commits, [this](const std::exception& cause) {
            log_.error(fmt::format("a commit failed, and the others go on: {}", cause.what()));
        });
        // While it is unsettled the last commit is an empty one, without which nothing is sure to have been written.
        if (statuses.back() == CommitStatus::committed) unsettled_ = false;
        if (std::exchange(failing_, false)) log_.info("storage works again");
        return statuses;
    } catch (const std::exception& cause) {
        const bool is_unknown = dynamic_cast<const UnknownOutcome*>(&cause) != nullptr;
        unsettled_ = unsettled_ || is_unknown;
        if (!std::exchange(failing_, true))
            log_.error(fmt::format("storage is failing, and games wait for it: {}", cause.what()));
        std::vector<CommitStatus> statuses(commits.size(), is_unknown ? CommitStatus::unknown : CommitStatus::failed);
        return statuses;
    }
}

void SqliteStore::settle_later() {
    settling_timer_->set(scheduler_.now().instant + settling_interval);
}

void SqliteStore::report(const Commit& commit, Committed done, CommitStatus status) {
    if (!commit.edit || !commit.appends.empty() || unanswered_reads_ == 0) {
        --unanswered_commits_;
        return done(status);
    }
    // A read that is under way may have missed this edit, so the report goes into line behind it.
    reader_.push({{}, [this, done = std::move(done), status](bool /*succeeded*/) {
                      --unanswered_commits_;
                      done(status);
                  }});
}

void SqliteStore::run_read(const RecordsWork& work, Consulted done) {
    const bool succeeded = succeeds([&] {
        std::unique_lock turn(next_read_);
        const std::lock_guard reading(read_under_way_);
        turn.unlock();
        if (work) reading_.sql().in_snapshot([&] { work(reading_.records()); });
    });
    // The callback holds things of the loop's, so it goes back there whole and no copy dies on this thread.
    scheduler_.post([done = std::move(done), succeeded] { done(succeeded); });
}

/// Without a snapshot, which would keep the journal from starting again for as long as the work computes.
void SqliteStore::run_in_background(const RecordsWork& work, Consulted done) {
    const bool succeeded = succeeds([&] { work(background_.records()); });
    scheduler_.post([done = std::move(done), succeeded] { done(succeeded); });
}

bool SqliteStore::succeeds(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const std::exception& cause) {
        log_.error(fmt::format("cannot read the database: {}", cause.what()));
        return false;
    }
}

void SqliteStore::fold_journal(int pages) {
    if (pages < journal_pages) return;
    if (pages < 2 * journal_pages) return writing_.connection().fold_journal();
    // The journal starts again only at a moment when no read uses it, which reads without a break would never allow.
    const std::lock_guard turn(next_read_);
    const std::lock_guard no_reading(read_under_way_);
    writing_.connection().fold_journal();
}

/// This needs more room than a move does, and can wait.
void SqliteStore::tidy(std::int64_t at_least) {
    const Instant now = std::chrono::steady_clock::now();
    try {
        if (now >= next_tidying_) writing_.streams().tidy(at_least);
    } catch (const std::exception& cause) {
        log_.warn(fmt::format("cannot tidy the database, which only makes it slower: {}", cause.what()));
        next_tidying_ = now + std::chrono::minutes(1);
    }
}

}  // namespace chess::server
