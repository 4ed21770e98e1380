#pragma once

#include <map>
#include <set>
#include <span>

#include "server/service/ports/store.hpp"
#include "server/storage/postgres/postgres_sql.hpp"

namespace chess::server {

/// Streams in PostgreSQL. The table `games` lists them, whatever they are about, and `events` has all their events.
class PostgresStreams final : public StreamReader {
public:
    /// The SQLSTATE with which appends fail if a stream has another length.
    static constexpr std::string_view conflict = "CH001";

    explicit PostgresStreams(PostgresSql& sql) : sql_(sql) {}

    std::optional<std::vector<StoredEvent>> events_of(const StreamName& stream) override;
    std::optional<StoredEvent> event_at(const StreamName& stream, Revision revision) override;
    Revision length_of(const StreamName& stream) override;
    std::vector<StreamName> open_streams() override;
    std::vector<StreamName> streams_starting_with(std::string_view prefix) override;

    /// Puts one statement in the pipeline, which stores all of them or fails. Two for one stream fail too.
    void send(std::span<const Append* const> appends);

    /// For start-up, when nothing writes. Open streams that the work reads in the order of `open_streams` come a page
    /// at a time, or a take-over would wait a round trip for each game.
    void with_read_ahead(const std::function<void()>& work);

private:
    using Events = std::optional<std::vector<StoredEvent>>;

    struct ReadAhead {
        std::set<std::string> open;
        std::map<std::string, Events> page;
    };

    std::map<std::string, Events> open_page_from(const StreamName& first);

    PostgresSql& sql_;
    std::optional<ReadAhead> ahead_;
};

}  // namespace chess::server
