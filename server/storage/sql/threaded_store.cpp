#include "server/storage/sql/threaded_store.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include "server/storage/sql/sql.hpp"

namespace chess::server {
namespace {

void lower_thread_priority() {
#ifdef __linux__  // Only there is the priority a thread's own.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

}  // namespace

ThreadedStore::ThreadedStore(std::unique_ptr<StoreBackend> backend, Scheduler& scheduler, Log& log, std::size_t bound)
    : scheduler_(scheduler),
      log_(log),
      backend_(std::move(backend)),
      bound_(bound),
      settling_timer_(scheduler.make_timer([this] {
          commit({}, [this](CommitStatus status) {
              if (status != CommitStatus::committed) settle_later();
          });
      })),
      reader_([this](std::vector<Read> reads) { run_reads(std::move(reads), &StoreBackend::read); }),
      background_reader_([this](std::vector<Read> reads) {
          lower_thread_priority();
          run_reads(std::move(reads), &StoreBackend::read_in_background);
      }),
      writer_([this](std::vector<Write> batch) { write(std::move(batch)); }) {}

ThreadedStore::~ThreadedStore() {
    const Instant deadline = std::chrono::steady_clock::now() + time_to_finish;
    writer_.wait_until_idle(deadline);
    reader_.wait_until_idle(deadline);
    background_reader_.wait_until_idle(deadline);
    backend_->abandon();
}

void ThreadedStore::commit(Commit commit, Committed done) {
    if (unanswered_commits_ >= bound_) return scheduler_.post([done = std::move(done)] { done(CommitStatus::failed); });
    ++unanswered_commits_;
    writer_.push({std::move(commit), std::move(done)});
}

void ThreadedStore::consult(RecordsWork work, Consulted done) {
    if (unanswered_reads_ >= bound_) return scheduler_.post([done = std::move(done)] { done(false); });
    ++unanswered_reads_;
    reader_.push({std::move(work), [this, done = std::move(done)](bool succeeded) {
                      --unanswered_reads_;
                      done(succeeded);
                  }});
}

void ThreadedStore::consult_in_background(RecordsWork work, Consulted done) {
    if (unanswered_in_background_ >= bound_) return scheduler_.post([done = std::move(done)] { done(false); });
    ++unanswered_in_background_;
    background_reader_.push({std::move(work), [this, done = std::move(done)](bool succeeded) {
                                 --unanswered_in_background_;
                                 done(succeeded);
                             }});
}

void ThreadedStore::consult_now(const RecordsWork& work) {
    const std::lock_guard lock(writing_);
    backend_->read_at_start(work);
}

std::string ThreadedStore::secret(const std::string& name, const std::function<std::string()>& make) {
    const std::lock_guard lock(writing_);
    return backend_->secret(name, make);
}

void ThreadedStore::write(std::vector<Write> batch) {
    const std::ptrdiff_t size = std::ssize(batch);
    std::vector<Commit> commits;
    commits.reserve(batch.size());
    for (Write& one : batch) commits.push_back(std::move(one.first));
    std::unique_lock lock(writing_);
    const Instant start = std::chrono::steady_clock::now();
    std::vector<CommitStatus> statuses = transact(commits);
    const Instant end = std::chrono::steady_clock::now();
    // The commits go back too, since memory is freed fastest by the thread that took it.
    Written written{.batch = std::move(batch), .commits = std::move(commits), .statuses = std::move(statuses)};
    scheduler_.post([this, written = std::move(written), took = end - start]() mutable {
        if (observer_) observer_(took);
        if (written.statuses.front() == CommitStatus::unknown) settle_later();
        unreported_.push_back(std::move(written));
        if (unreported_.size() == 1) report_slice();
    });

    backend_->after_write(static_cast<std::size_t>(size));
    lock.unlock();
    if (std::min(size, std::exchange(last_batch_, size)) >= busy_batch)
        std::this_thread::sleep_until(end + std::min(size * wait_per_commit, longest_wait));
}

std::vector<CommitStatus> ThreadedStore::transact(const std::vector<Commit>& commits) {
    try {
        auto statuses = backend_->write(commits);
        if (std::exchange(failing_, false)) log_.info("storage works again");
        return statuses;
    } catch (const std::exception& cause) {
        const bool is_unknown = dynamic_cast<const UnknownOutcome*>(&cause) != nullptr;
        if (!std::exchange(failing_, true))
            log_.error(fmt::format("storage is failing, and games wait for it: {}", cause.what()));
        std::vector<CommitStatus> statuses(commits.size(), is_unknown ? CommitStatus::unknown : CommitStatus::failed);
        return statuses;
    }
}

void ThreadedStore::settle_later() {
    settling_timer_->set(scheduler_.now().instant + settling_interval);
}

void ThreadedStore::report_slice() {
    auto& [batch, commits, statuses, next] = unreported_.front();
    for (const std::size_t end = std::min(next + slice, batch.size()); next < end; ++next)
        report(commits[next], std::move(batch[next].second), statuses[next]);
    if (next == batch.size()) unreported_.pop_front();
    if (!unreported_.empty()) scheduler_.post([this] { report_slice(); });
}

void ThreadedStore::report(const Commit& commit, Committed done, CommitStatus status) {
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

void ThreadedStore::run_reads(std::vector<Read> reads, Reading reading) {
    bool is_available = true;
    for (auto& [work, done] : reads) {
        bool succeeded = false;
        try {
            if (work && is_available) {
                std::invoke(reading, *backend_, work);
                succeeded = true;
                reads_failing_ = false;
            }
        } catch (const std::exception& cause) {
            is_available = dynamic_cast<const DatabaseUnavailable*>(&cause) == nullptr;
            if (is_available || !reads_failing_.exchange(true))
                log_.error(fmt::format("cannot read the database: {}", cause.what()));
        }
        // The callback holds things of the loop's, so it goes back there whole and no copy dies on this thread.
        scheduler_.post([answer = std::exchange(done, {}), succeeded] { answer(succeeded); });
    }
}

}  // namespace chess::server
