#include "server/storage/memory_store.hpp"

#include <algorithm>

namespace chess::server {

void MemoryStore::commit(std::vector<Append> appends, Committed done) {
    std::optional<StoreFailure> failure;
    for (const Append& append : appends) {
        if (append.after == 0 && logs_.contains(append.game)) failure = StoreFailure::code_taken;
        if (append.after == 0 && logs_.size() >= most_games) failure = StoreFailure::unavailable;
    }
    if (!failure) {
        for (Append& append : appends) std::ranges::move(append.events, std::back_inserter(logs_[append.game]));
    }
    scheduler_.post([done = std::move(done), failure] { done(failure); });
}

void MemoryStore::load(GameCode game, std::function<void(Result<Events, StoreFailure>)> done) {
    const auto log = logs_.find(game);
    scheduler_.post([done = std::move(done), events = log != logs_.end() ? log->second : Events()] { done(events); });
}

}  // namespace chess::server
