#pragma once

#include "common/openings/opening_book.hpp"
#include "server/domain/random.hpp"
#include "server/service/ports/engines.hpp"
#include "server/service/ports/hasher.hpp"
#include "server/service/ports/log.hpp"
#include "server/service/ports/scheduler.hpp"
#include "server/service/ports/store.hpp"
#include "server/service/ports/worker.hpp"

namespace chess::server {

/// The outside world as the service sees it. The program supplies real adapters, and the simulation made-up ones.
struct Ports {
    Store& store;
    Scheduler& scheduler;
    Random& random;
    Log& log;
    Hasher& hasher;
    Engines& engines;
    Worker& worker;
    const OpeningBook& openings;  ///< Never changes, and outlives the store, so work on its threads may refer to it.
};

}  // namespace chess::server
