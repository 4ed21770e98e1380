#pragma once

#include <span>
#include <vector>

#include "server/service/ports/log.hpp"
#include "server/storage/postgres/postgres_writer.hpp"

namespace chess::server {

/// Stores commits in one transaction, as `StoreBackend::write` does.
///
/// Commits without an edit that follow each other are one statement, so a batch of moves takes one round trip. Only if
/// that statement fails are they tried one by one, each under a savepoint. An edit has its own, and runs once.
std::vector<CommitStatus> write_batch(PostgresWriter& writer, std::span<const Commit> commits, Log& log);

}  // namespace chess::server
