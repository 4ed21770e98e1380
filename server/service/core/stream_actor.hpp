#pragma once

#include <exception>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "server/service/ports/store.hpp"

namespace chess::server {

/// The one owner of a stream. It queues commands, and for each in turn decides, commits, applies and tells. It has one
/// commit in flight and lets nothing be seen before it is stored, so a subclass's state is always what the store holds.
///
/// A fault stays in its stream. If deciding throws, that command is refused. If applying or telling throws, or the
/// store has events that the actor lacks, its state cannot be trusted: it refuses all, and is to be loaded again.
///
/// After a commit whose outcome is unknown, the actor is unsettled until a later one shows which it was. A command
/// that needs no commit makes one for that purpose, so the subclass should submit one now and then meanwhile.
///
/// `to_stored(event)` must give the form in which an `Event` is kept.
template <class Command, class Event>
class StreamActor {
public:
    /// A connection has one request in flight, but one that has closed leaves its request behind.
    static constexpr std::size_t most_waiting = 32'768;

    /// Gets the refusal, or nothing once the command has taken effect.
    using Done = std::function<void(const std::optional<Refusal>&)>;

    StreamActor(Store& store, StreamName stream, Revision length)
        : store_(store), stream_(std::move(stream)), length_(length) {}
    StreamActor(const StreamActor&) = delete;
    StreamActor& operator=(const StreamActor&) = delete;
    virtual ~StreamActor() = default;

    /// Only an idle actor may be destroyed, and not from within one of its own calls.
    bool is_idle() const { return jobs_.empty(); }

    void enqueue(Command command, const Moment& arrival, Done&& done) {
        if (is_broken_) return done(outcome_unknown());
        if (jobs_.size() >= most_waiting) return done(storage_unavailable());
        jobs_.push_back({.command = std::move(command), .arrival = arrival, .done = std::move(done)});
        if (jobs_.size() == 1) work();
    }

protected:
    /// What a command leads to, for one commit. Without events, the command is accepted and nothing is stored.
    struct Proposal {
        std::vector<Event> events;
        bool closes = false;
        std::vector<Append> new_streams;  ///< If a name is taken, the command is decided again, to draw another.
        RecordsWork edit;
        bool comes_first = false;  ///< These events were due anyway, and the command is still to be decided.
    };

    bool is_unsettled() const { return is_unsettled_; }

    /// Calls `visit(command, arrival)` for each command behind the one that is under way.
    void for_each_waiting(const auto& visit) const {
        for (const Job& job : jobs_) {
            if (&job != &jobs_.front()) visit(job.command, job.arrival);
        }
    }

    /// Changes nothing that others can see.
    virtual Result<Proposal, Refusal> decide(const Command& command, const Moment& arrival) = 0;
    virtual void apply(const std::vector<Event>& events) = 0;
    virtual void tell(const std::vector<Event>& events) = 0;

    /// The command that came at that moment is about to be refused, as the store has failed.
    virtual void on_store_failed(const Moment& arrival) = 0;
    virtual void on_fault(std::string_view cause, bool is_broken) = 0;
    virtual void on_idle() = 0;

private:
    static constexpr int most_draws = 5;

    struct Job {
        Command command;
        Moment arrival;
        Done done;
        int draws_left = most_draws;
    };

    void work() {
        while (!jobs_.empty()) {
            auto proposal = propose(jobs_.front());
            if (proposal && !proposal->events.empty()) return commit(std::move(*proposal));
            if (proposal && is_unsettled_) return settle();
            finish(proposal ? std::nullopt : std::optional(proposal.error()));
        }
        if (!is_broken_) on_idle();
    }

    Result<Proposal, Refusal> propose(const Job& job) {
        if (is_broken_) return outcome_unknown();
        try {
            return decide(job.command, job.arrival);
        } catch (const std::exception& cause) {
            on_fault(cause.what(), false);
            return Refusal{ErrorCode::unavailable, "The server failed at that request, and changed nothing."};
        }
    }

    void commit(Proposal proposal) {
        const bool draws_names = !proposal.new_streams.empty();
        Commit commit{.appends = std::move(proposal.new_streams), .edit = std::move(proposal.edit)};
        Append& own =
            commit.appends.emplace_back(Append{.stream = stream_, .after = length_, .closes = proposal.closes});
        for (const Event& event : proposal.events) own.events.push_back(to_stored(event));
        in_flight_ = std::move(proposal.events);
        store_.commit(std::move(commit), [this, draws_names, comes_first = proposal.comes_first](CommitStatus status) {
            if (status == CommitStatus::committed) {
                take_effect();
                if (!comes_first) finish(is_broken_ ? std::optional(outcome_unknown()) : std::nullopt);
            } else if (status != CommitStatus::conflict) {
                is_unsettled_ = is_unsettled_ || status == CommitStatus::unknown;
                on_store_failed(jobs_.front().arrival);
                finish(is_unsettled_ ? outcome_unknown() : storage_unavailable());
            } else if (!draws_names || --jobs_.front().draws_left == 0) {
                break_down("the store has other events than were applied");
            }
            work();
        });
    }

    /// It takes a commit, since a read may miss what a restart would find.
    void settle() {
        const auto stored = std::make_shared<Revision>();
        store_.commit(
            {.edit = [stored, name = stream_](const Records& records) { *stored = records.streams.length_of(name); }},
            [this, stored](CommitStatus status) {
                if (status != CommitStatus::committed) {
                    on_store_failed(jobs_.front().arrival);
                    finish(std::nullopt);
                } else if (*stored != length_) {
                    break_down("a commit whose outcome was unknown has been stored");
                } else {
                    is_unsettled_ = false;
                }
                work();
            });
    }

    void take_effect() {
        is_unsettled_ = false;
        const std::vector<Event> events = std::move(in_flight_);
        length_ += std::ssize(events);
        try {
            apply(events);
            tell(events);
        } catch (const std::exception& cause) {
            break_down(cause.what());
        }
    }

    void break_down(std::string_view cause) {
        is_broken_ = true;
        on_fault(cause, true);
    }

    /// The job stays in the queue meanwhile, so a command that its callback submits waits for its turn.
    void finish(const std::optional<Refusal>& refusal) {
        jobs_.front().done(refusal);
        jobs_.pop_front();
    }

    Store& store_;
    StreamName stream_;
    Revision length_;
    std::list<Job> jobs_;  ///< The first is under way.
    std::vector<Event> in_flight_;
    bool is_broken_ = false;
    bool is_unsettled_ = false;
};

}  // namespace chess::server
