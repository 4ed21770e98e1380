#pragma once

#include "server/storage/postgres/postgres_url.hpp"
#include "server/storage/sql/database.hpp"
#include "server/storage/sql/threaded_store.hpp"

namespace chess::server {

/// The store in PostgreSQL, for the server that holds the lead. Each of its threads has a connection, and makes another
/// when that is lost. Work fails while the database is down, read-only or too slow, and succeeds again when it is back.
class PostgresStore final : public ThreadedStore {
public:
    struct Limits {
        std::size_t bound = usual_bound;
        Millis answer{5000};  ///< For one round trip.
    };

    /// The schema is up to date. Throws `std::runtime_error` if the database is out of reach, or the term is over.
    PostgresStore(const PostgresUrl& url, Term term, Scheduler& scheduler, Log& log, const Limits& limits);
};

}  // namespace chess::server
