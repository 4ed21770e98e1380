#pragma once

#include <optional>

#include "server/storage/postgres/postgres_schema.hpp"
#include "server/storage/postgres/postgres_store.hpp"
#include "tests/harness/postgres_cluster.hpp"
#include "tests/support/manual_loop.hpp"

namespace chess::test {

/// Does to the database what a server does that takes the lead, and returns its epoch.
inline std::int64_t begin_term(const std::string& url) {
    server::PostgresConnection connection(server::PostgresUrl(url), "test", {});
    migrate(connection);
    return connection.execute("UPDATE leadership SET epoch = epoch + 1 RETURNING epoch").number(0, 0);
}

/// For `StoreContract`, once it has been given a database.
class PostgresAdapter : public ManualLoop {
public:
    void open(const std::string& url, Millis answer = std::chrono::seconds(20)) {
        url_ = url;
        answer_ = answer;
        restart();
    }

    void restart() {
        close();
        const server::Term term{.epoch = begin_term(url_), .on_replaced = [this] { ++times_replaced; }};
        store_.emplace(server::PostgresUrl(url_), term, *this, *this, server::PostgresStore::Limits{.answer = answer_});
    }

    void close() { store_.reset(); }
    server::SqlStore& store() { return store_.value(); }

    int times_replaced = 0;

private:
    std::string url_;
    Millis answer_{};
    std::optional<server::PostgresStore> store_;
};

}  // namespace chess::test
