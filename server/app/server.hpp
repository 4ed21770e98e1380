#pragma once

#include "proto/core/address.hpp"
#include "server/app/argon2_hasher.hpp"
#include "server/app/options.hpp"
#include "server/app/system_random.hpp"
#include "server/doors/listener/reach.hpp"
#include "server/service/service.hpp"
#include "server/storage/sqlite/sqlite_store.hpp"

namespace chess::server {

/// The service with its real adapters. Once constructed it has its games back and listens; it serves while its loop
/// runs.
class Server {
public:
    Server(const Options& options, Log& log);

    /// Says where it listens, and serves until SIGINT or SIGTERM.
    void run();

    EventLoop& loop() { return loop_; }
    SqliteStore& store() { return store_; }
    const Service& service() const { return service_; }
    const Listener& listener() const { return listener_; }

private:
    Log& log_;
    std::filesystem::path data_dir_;
    EventLoop loop_;
    SystemRandom random_;
    Argon2Hasher hasher_{loop_};
    SqliteStore store_;
    ServerCertificate certificate_;
    Service service_;
    Listener listener_;
    std::optional<ServerReach> reach_;  ///< Unless the operator has given the address.
};

/// Raises the limit on open files. Makes a peer or a log that has gone, or a file at its size limit, a failed write
/// and not the end.
void prepare_process();

}  // namespace chess::server
