#pragma once

#include <filesystem>

#include "server/storage/sql/threaded_store.hpp"

namespace chess::server {

/// The store in SQLite, with a connection for each of its threads.
///
/// A transaction whose sync failed may be in the journal whole. No connection sees it, but a restart would, until
/// another has been written over it. So the store writes one at once, and if that succeeds reports a plain failure.
/// Otherwise the outcome is unknown.
class SqliteStore final : public ThreadedStore {
public:
    /// Throws as `DataFolder` does.
    SqliteStore(const std::filesystem::path& folder, Scheduler& scheduler, Log& log, std::size_t bound = usual_bound);
};

}  // namespace chess::server
