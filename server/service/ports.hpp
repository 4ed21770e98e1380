#pragma once

#include "server/domain/chance.hpp"
#include "server/service/hasher.hpp"
#include "server/service/log.hpp"
#include "server/service/scheduler.hpp"
#include "server/service/store.hpp"

namespace chess::server {

/// The outside world as the service sees it. The program supplies real adapters, and the simulation made-up ones.
struct Ports {
    Store& store;
    Scheduler& scheduler;
    Chance& chance;
    Log& log;
    Hasher& hasher;
};

}  // namespace chess::server
