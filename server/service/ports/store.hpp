#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "server/service/ports/records.hpp"

namespace chess::server {

/// Events for the end of one stream.
struct Append {
    StreamName stream;
    Revision after = 0;               ///< The length of the stream before them; 0 starts it.
    std::vector<StoredEvent> events;  ///< At least one.
    bool closes = false;  ///< Start-up need not load the stream any more. It can still be read and appended to.
};

/// Runs on a thread of the store's, so it may use only what it holds by value.
using RecordsWork = std::function<void(const Records&)>;

/// What is stored together or not at all: the appends, and then the edit.
struct Commit {
    std::vector<Append> appends;
    RecordsWork edit;
};

enum class CommitStatus : std::uint8_t {
    committed,  ///< It would survive a power cut.
    conflict,   ///< A stream is not as long as an append expects. Nothing was stored.
    failed,     ///< Nothing was stored.
    unknown,    ///< All of it or none was stored, and a restart may show which, until a later commit succeeds.
};

/// What a player is told when the store fails.
inline Refusal storage_unavailable() {
    return {ErrorCode::unavailable, "The server cannot save just now. Nothing is lost; try again shortly."};
}

/// What they are told when that would promise too much.
inline Refusal outcome_unknown() {
    return {ErrorCode::unavailable, "The server cannot tell whether that took effect. Look again shortly."};
}

/// Whichever of the two is true of a commit that did not succeed.
inline Refusal storage_refusal(CommitStatus status) {
    return status == CommitStatus::unknown ? outcome_unknown() : storage_unavailable();
}

/// Where streams, players and results are kept. tests/support/store_contract.hpp holds an adapter to all of this.
///
/// Callbacks run on the event loop, never from within the call. Commits take effect in the order of the calls, and one
/// that fails takes no other with it. The work that may wait is bounded, and past the bound it fails at once. A
/// commit that succeeds settles every unknown one before it: what it saw of them is what any restart will find.
///
/// Reads are answered in order, each from one moment's data, and appends do not queue behind them. A read includes
/// every commit that was reported before it was asked for. It also includes every edit without appends that was
/// reported before it is answered, so that nobody is let in on the strength of a token that the service has seen
/// revoked.
class Store {
public:
    using Committed = std::function<void(CommitStatus)>;
    using Consulted = std::function<void(bool succeeded)>;

    virtual ~Store() = default;

    /// An empty commit goes to the disk too, and so shows whether the store works.
    virtual void commit(Commit commit, Committed done) = 0;

    /// For work that changes nothing, which can succeed while the disk is full.
    virtual void consult(RecordsWork work, Consulted done) = 0;

    /// The same for work that takes long, such as a replay. It holds up no other read and no commit. It includes every
    /// commit that was reported before it was asked for, but each of its calls may see a later moment than the last.
    virtual void consult_in_background(RecordsWork work, Consulted done) = 0;

    /// The same for start-up, before any other use. It blocks, and throws if the store cannot be read.
    virtual void consult_now(const RecordsWork& work) = 0;

    /// These pass what `work` returns to `done`, or call `failed`.
    template <class Work, class Done>
    void read(Work work, Done done, std::function<void()> failed) {
        auto [run, finish] = joined(std::move(work), std::move(done), std::move(failed));
        consult(std::move(run), std::move(finish));
    }

    template <class Work, class Done>
    void read_in_background(Work work, Done done, std::function<void()> failed) {
        auto [run, finish] = joined(std::move(work), std::move(done), std::move(failed));
        consult_in_background(std::move(run), std::move(finish));
    }

    /// An edit that failed may have been stored all the same. If `failed` takes a refusal, that says whether it may.
    template <class Work, class Done, class Failed>
    void edit(Work work, Done done, Failed failed) {
        auto both = joined(std::move(work), std::move(done), {});
        commit({.edit = std::move(both.first)},
               [finish = std::move(both.second), failed = std::move(failed)](CommitStatus status) {
                   if (status == CommitStatus::committed) return finish(true);
                   if constexpr (std::invocable<Failed, Refusal>) {
                       failed(storage_refusal(status));
                   } else {
                       failed();
                   }
               });
    }

private:
    template <class Work, class Done>
    static std::pair<RecordsWork, Consulted> joined(Work work, Done done, std::function<void()> failed) {
        const auto answer = std::make_shared<std::vector<std::invoke_result_t<Work, const Records&>>>();
        return {[answer, work = std::move(work)](const Records& records) { answer->push_back(work(records)); },
                [answer, done = std::move(done), failed = std::move(failed)](bool succeeded) {
                    if (!succeeded) return failed();
                    done(answer->back());
                }};
    }
};

}  // namespace chess::server
