#pragma once

#include <map>

#include "server/service/scheduler.hpp"
#include "server/service/store.hpp"

namespace chess::server {

/// Keeps the logs for as long as the server runs, and refuses new games once it holds `most_games`.
class MemoryStore final : public Store {
public:
    static constexpr std::size_t most_games = 100'000;

    explicit MemoryStore(Scheduler& scheduler) : scheduler_(scheduler) {}

    void commit(std::vector<Append> appends, Committed done) override;
    void load(GameCode game, std::function<void(Result<Events, StoreFailure>)> done) override;

private:
    Scheduler& scheduler_;
    std::map<GameCode, Events> logs_;
};

}  // namespace chess::server
