#include "faulty_store.hpp"

#include <algorithm>

#include <SQLiteCpp/Database.h>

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
            auto& outage = upcoming_[append.game].outage;
            outage = outage.value_or(append.events.front().at.time_since_epoch());
        }
        return timeline_.on_server(second, [done] { done(StoreFailure::unavailable); });
    }
    // A crash can come between the two.
    const bool early = acknowledges_early && !commit.edit;
    timeline_.on_server(early ? second : first, [this, commit] { write(commit); });
    timeline_.on_server(early ? first : second, [this, commit, done] {
        acknowledge(commit);
        done(std::nullopt);
    });
}

void FaultyStore::load(GameCode game, std::function<void(const StoredGame&)> done) {
    timeline_.on_server(next_turn(), [this, game, done] { done(events_of(game)); });
}

void FaultyStore::consult(RecordsWork work, Committed done) {
    timeline_.on_server(busy_until_ = std::max(busy_until_, timeline_.time()), [this, work, done] {
        work(records());
        done(std::nullopt);
    });
}

void FaultyStore::for_each_unfinished(const std::function<void(const GameCode&, const StoredGame&)>& visit) {
    for (const auto& [game, log] : logs_) {
        upcoming_[game].after_crash = true;
        if (const Events events = events_of(game); find_change<Ended>(events) == nullptr) visit(game, events);
    }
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

void FaultyStore::write(const Commit& commit) {
    if (!acknowledges_early || commit.edit) records_.write({commit});
    for (const Append& append : commit.appends) {
        auto& log = logs_[append.game];
        if (std::ssize(log) != append.after) throw std::logic_error("an append does not follow the end of its log");
        for (const server::Event& event : append.events) {
            log.push_back(upcoming_[append.game]);
            log.back().event = event;
            const bool is_talk =
                std::holds_alternative<Offered>(event.change) || std::holds_alternative<Declined>(event.change);
            if (!is_talk) upcoming_.erase(append.game);
        }
    }
}

void FaultyStore::acknowledge(const Commit& commit) {
    for (const Append& append : commit.appends) {
        auto& log = logs_[append.game];
        for (auto i = static_cast<std::size_t>(append.after); i < log.size(); ++i)
            log[i].acknowledged = timeline_.time();
    }
}

}  // namespace chess::sim
