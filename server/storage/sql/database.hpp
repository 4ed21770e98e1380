#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/service/ports/log.hpp"
#include "server/service/ports/scheduler.hpp"
#include "server/storage/sql/sql_store.hpp"

namespace chess::server {

class SqlRecords;

/// One server's time in the lead of a database that several share.
struct Term {
    std::int64_t epoch = 0;

    /// Called on the loop, once, when the store finds that the database has gone on without this server: it has another
    /// epoch, or lacks commits that were reported. No commit succeeds from then on.
    std::function<void()> on_replaced;
};

/// Where a server's data is kept. Making one opens nothing. Each function throws `std::runtime_error`, with a line for
/// the operator, and leaves a database that it refuses as it was.
class Database {
public:
    /// The names of banned players, by id.
    using Bans = std::map<std::string, std::string>;

    /// Work on a database that has just been restored, and that no server has opened yet.
    using AfterRestore = std::function<void(SqlRecords&)>;

    virtual ~Database() = default;

    /// Safe to log.
    virtual std::string name() const = 0;

    /// A database that only one server can open has no use for the term.
    virtual std::unique_ptr<SqlStore> open_store(Scheduler& scheduler, Log& log, Term term) const = 0;

    /// For an operator's command, whether or not a server is running. If one is, it must be of this version.
    virtual std::unique_ptr<SqlRecords> open_for_command() const = 0;

    /// Makes an empty one, unless there is one.
    virtual void create() const = 0;

    /// Those in force, whatever its format, and none if there is no database yet. It changes nothing.
    virtual Bans bans(WallTime now) const = 0;

    /// Copies one moment of it to a SQLite file that does not exist yet. A server may be running.
    virtual void back_up(const std::filesystem::path& backup) const = 0;

    /// Puts a backup in its place, unless a server is using it. Returns where what was there is now, if there was
    /// anything. `after` is left out where it would take a migration that the restore itself does not need.
    virtual std::optional<std::filesystem::path> restore(const std::filesystem::path& backup,
                                                         const AfterRestore& after) const = 0;
};

}  // namespace chess::server
