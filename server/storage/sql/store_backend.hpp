#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "server/service/ports/store.hpp"

namespace chess::server {

/// The database is out of reach or overwhelmed, so the work that waits behind this would only wait as long again.
class DatabaseUnavailable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What a database does for a `ThreadedStore`. Its calls block and may throw. Each of the first three groups is for one
/// thread at a time, and the groups run side by side.
class StoreBackend {
public:
    virtual ~StoreBackend() = default;

    /// One transaction for all. A commit that conflicts or throws is left out, and the others go on. If it throws,
    /// nothing was stored, unless what it throws is `UnknownOutcome`. One that returns has settled all those before it.
    virtual std::vector<CommitStatus> write(const std::vector<Commit>& commits) = 0;

    /// Housekeeping, once a transaction of so many commits has been reported. It does not throw.
    virtual void after_write(std::size_t /*commits*/) {}
    virtual void read_at_start(const RecordsWork& work) = 0;
    virtual std::string secret(const std::string& name, const std::function<std::string()>& make) = 0;

    /// From one moment's data.
    virtual void read(const RecordsWork& work) = 0;

    virtual void read_in_background(const RecordsWork& work) = 0;

    /// For any thread. Calls that are waiting for another machine give up, and so do all later ones.
    virtual void abandon() {}
};

}  // namespace chess::server
