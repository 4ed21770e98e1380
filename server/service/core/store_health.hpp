#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "server/service/ports/scheduler.hpp"
#include "server/service/ports/store.hpp"

namespace chess::server {

/// Finds out whether a move could be stored now, by writing. However often it is asked, it writes once a second at
/// most.
class StoreHealth {
public:
    /// A store that takes longer counts as failing.
    static constexpr std::chrono::seconds patience{3};

    StoreHealth(Store& store, Scheduler& scheduler);

    /// The askers must bound their own number.
    void check(std::function<void(bool is_well)> answer);

private:
    void conclude(bool is_well);

    Store& store_;
    Scheduler& scheduler_;
    std::unique_ptr<Timer> deadline_;
    std::vector<std::function<void(bool)>> waiting_;
    bool is_writing_ = false;
    bool is_well_ = false;
    Instant stale_at_;
};

}  // namespace chess::server
