#pragma once

#include "server/app/options.hpp"
#include "server/app/system_chance.hpp"
#include "server/net/listener.hpp"
#include "server/service/service.hpp"
#include "server/storage/memory_store.hpp"

namespace chess::server {

/// The service with its real adapters. It listens once constructed, and serves while its loop runs.
class Server {
public:
    explicit Server(const Options& options)
        : store_(loop_), service_(store_, loop_, chance_), listener_(loop_, service_, options.bind, options.port) {}

    EventLoop& loop() { return loop_; }
    const Listener& listener() const { return listener_; }

private:
    EventLoop loop_;
    SystemChance chance_;
    MemoryStore store_;
    Service service_;
    Listener listener_;
};

}  // namespace chess::server
