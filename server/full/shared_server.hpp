#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "server/app/options.hpp"
#include "server/doors/web/page_files.hpp"
#include "server/storage/postgres/lead/lead_keeper.hpp"
#include "server/storage/postgres/postgres_database.hpp"

namespace chess::server {

/// One of any number of servers on a PostgreSQL database. It is by turns a `Standby` and, for each term in the lead, a
/// `FullServer` that starts from what is stored. Nothing that one term had in memory reaches the next.
class SharedServer {
public:
    /// The program is the chess-client that ssh visitors get.
    SharedServer(Options options, std::span<const PageFile> page, std::optional<std::string> client_program, Log& log);

    /// Until SIGINT or SIGTERM. Throws if the database cannot be reached at the start, or is ever found unusable.
    void run();

private:
    /// Commits that take longer than this after SIGTERM are left to the successor's epoch.
    static constexpr Millis longest_wind_down{300};

    /// Returns false if another server has the lead.
    bool take_at_start(LeadLock& lock);

    /// Returns false if the server is to stop instead.
    bool stand_by(LeadLock& lock);
    void lead(std::unique_ptr<LeadLock> lock);
    void serve_term(LeadKeeper& keeper);

    Options options_;
    PostgresDatabase database_;
    std::span<const PageFile> page_;
    std::optional<std::string> client_program_;
    Log& log_;
    EventLoop signals_;  ///< Never run, but it notes a signal that comes between two other loops.
};

}  // namespace chess::server
