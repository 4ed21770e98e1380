#include "server/storage/postgres/postgres_batch.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace chess::server {
namespace {

bool has_edit(const Commit& commit) {
    return static_cast<bool>(commit.edit);
}

/// Whether the commits at hand are to blame, so that others may go on.
bool is_fault_of_commit(const std::exception& cause) {
    if (const auto* error = dynamic_cast<const PostgresError*>(&cause))
        return !error->is_of_the_database() && error->state() != PostgresWriter::shut_out;
    return dynamic_cast<const ConnectionLost*>(&cause) == nullptr;
}

void send_appends_together(PostgresRecords& records, std::span<const Commit> commits) {
    std::vector<const Append*> appends;
    for (const Commit& commit : commits) {
        for (const Append& append : commit.appends) appends.push_back(&append);
    }
    records.streams().send(appends);
}

/// The part of a transaction in which some commits may be left out.
class Savepoints {
public:
    Savepoints(PostgresRecords& records, Log& log) : records_(records), connection_(records.connection()), log_(log) {}

    std::vector<CommitStatus> write(std::span<const Commit> commits) {
        connection_.await();  // What fails from here on has a savepoint to go back to.
        std::vector<CommitStatus> statuses;
        while (!commits.empty()) {
            const auto plain = static_cast<std::size_t>(std::ranges::find_if(commits, has_edit) - commits.begin());
            const auto run = commits.first(std::max<std::size_t>(plain, 1));
            commits = commits.subspan(run.size());
            if (run.size() > 1 &&
                attempt([&] { send_appends_together(records_, run); }).status == CommitStatus::committed) {
                statuses.insert(statuses.end(), run.size(), CommitStatus::committed);
            } else {
                for (const Commit& commit : run) statuses.push_back(write_alone(commit));
            }
        }
        return statuses;
    }

private:
    struct Attempt {
        CommitStatus status = CommitStatus::committed;
        std::string cause;
    };

    CommitStatus write_alone(const Commit& commit) {
        const Attempt outcome = attempt([&] {
            for (const Append& append : commit.appends) records_.streams().send(std::array{&append});
            if (!commit.edit) return;
            if (!commit.appends.empty()) connection_.await();
            commit.edit(records_.records());
        });
        if (outcome.status == CommitStatus::failed)
            log_.error(fmt::format("a commit failed, and the others go on: {}", outcome.cause));
        return outcome.status;
    }

    Attempt attempt(const std::function<void()>& work) {
        try {
            connection_.send("SAVEPOINT one_commit");
            work();
            connection_.send("RELEASE one_commit");
            connection_.await();
            return {};
        } catch (const std::exception& cause) {
            if (!is_fault_of_commit(cause)) throw;
            undo();
            const auto* error = dynamic_cast<const PostgresError*>(&cause);
            const bool is_conflict = error != nullptr && error->state() == PostgresStreams::conflict;
            return {.status = is_conflict ? CommitStatus::conflict : CommitStatus::failed, .cause = cause.what()};
        }
    }

    void undo() {
        try {
            connection_.await();  // An edit that threw may have left statements in the pipeline.
        } catch (const PostgresError& error) {
            if (!is_fault_of_commit(error)) throw;
        }
        connection_.execute_script("ROLLBACK TO one_commit; RELEASE one_commit");
    }

    PostgresRecords& records_;
    PostgresConnection& connection_;
    Log& log_;
};

}  // namespace

std::vector<CommitStatus> write_batch(PostgresWriter& writer, std::span<const Commit> commits, Log& log) {
    std::vector<CommitStatus> statuses(commits.size(), CommitStatus::committed);
    // All or none, so that if the answer is lost, finding the transaction stored tells what became of each commit.
    if (std::ranges::none_of(commits, has_edit)) {
        try {
            writer.in_transaction([&](PostgresRecords& records) { send_appends_together(records, commits); });
            return statuses;
        } catch (const PostgresError& error) {
            if (!is_fault_of_commit(error)) throw;
        }
    }
    writer.in_transaction([&](PostgresRecords& records) { statuses = Savepoints(records, log).write(commits); });
    return statuses;
}

}  // namespace chess::server
