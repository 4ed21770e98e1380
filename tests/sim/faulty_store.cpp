#include "faulty_store.hpp"

#include <algorithm>

#include <SQLiteCpp/Database.h>

#include "server/service/games/game_stream.hpp"

namespace chess::sim {

using namespace server;

namespace {

std::unique_ptr<SQLite::Database> database_in_memory() {
    auto database = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    migrate(*database);
    return database;
}

}  // namespace

FaultyStore::FaultyStore(Timeline& timeline) : timeline_(timeline), records_(database_in_memory()) {}

void FaultyStore::commit(Commit commit, Committed done) {
    const Millis first = next_turn();
    const Millis second = next_turn();
    if (failing) {
        for (const Append& append : commit.appends) {
            auto& outage = upcoming_[GameCode(append.stream.str())].outage;
            outage = outage.value_or(append.events.front().at.time_since_epoch());
        }
        return timeline_.on_server(
            second, [this, done] { done(hides_failures ? CommitStatus::unknown : CommitStatus::failed); });
    }
    // A crash can come between the two.
    const bool early = acknowledges_early && !commit.edit;
    const auto status = std::make_shared<CommitStatus>(CommitStatus::committed);
    timeline_.on_server(early ? second : first, [this, commit, status] { *status = write(commit); });
    timeline_.on_server(early ? first : second, [this, commit, done, status] {
        if (*status == CommitStatus::committed) acknowledge(commit);
        done(loses_answers ? CommitStatus::unknown : *status);
    });
}

void FaultyStore::consult(RecordsWork work, Consulted done) {
    // Reads overtake commits, as on a thread of their own. With early acknowledgements they would miss some.
    read_at(acknowledges_early ? next_turn() : timeline_.time() + 5ms, work, done);
}

void FaultyStore::consult_in_background(RecordsWork work, Consulted done) {
    read_at(acknowledges_early ? next_turn() : timeline_.time() + 30ms, work, done);
}

void FaultyStore::hang_for(Millis duration) {
    hangs_until_ = std::max(hangs_until_, timeline_.time() + duration);
    busy_until_ = std::max(busy_until_, hangs_until_);
}

void FaultyStore::read_at(Millis when, const RecordsWork& work, const Consulted& done) {
    timeline_.on_server(std::max(when, hangs_until_), [this, work, done] {
        bool succeeded = true;
        try {
            work(records());
        } catch (const std::runtime_error&) {
            succeeded = false;
        }
        done(succeeded);
    });
}

void FaultyStore::consult_now(const RecordsWork& work) {
    for (const auto& [game, log] : logs_) upcoming_[game].after_crash = true;
    work(records());
}

Events FaultyStore::events_of(const GameCode& game) const {
    Events events;
    if (const auto log = logs_.find(game); log != logs_.end()) {
        for (const Record& record : log->second) events.push_back(record.event);
    }
    return events;
}

Millis FaultyStore::next_turn() {
    return busy_until_ =
               std::max(busy_until_, timeline_.time()) + 1ms + timeline_.up_to(timeline_.percent(5) ? 700ms : 60ms);
}

CommitStatus FaultyStore::write(const Commit& commit) {
    const CommitStatus status = records_.write({commit}, [](const std::exception& /*cause*/) {}).front();
    if (status != CommitStatus::committed) return status;
    for (const Append& append : commit.appends) {
        const GameCode game(append.stream.str());
        for (const StoredEvent& stored : append.events) {
            const auto event = from_stored(stored);
            if (!event) continue;
            logs_[game].emplace_back(upcoming_[game]).event = *event;
            const bool is_talk =
                std::holds_alternative<Offered>(event->change) || std::holds_alternative<Declined>(event->change);
            if (!is_talk) upcoming_.erase(game);
        }
    }
    return status;
}

void FaultyStore::acknowledge(const Commit& commit) {
    for (const Append& append : commit.appends) {
        auto& log = logs_[GameCode(append.stream.str())];
        for (auto i = static_cast<std::size_t>(append.after); i < log.size(); ++i)
            log[i].acknowledged = timeline_.time();
    }
}

}  // namespace chess::sim
