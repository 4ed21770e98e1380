#include "server/storage/postgres/postgres_streams.hpp"

#include "server/storage/postgres/postgres_values.hpp"

namespace chess::server {
namespace {

/// A row for each event, with the length that its append expects, and the time at which that closes the stream.
constexpr const char* append_events = R"sql(
WITH asked AS (
    SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::text[], $6::bigint[])
        AS asked (game, after, rev, at, body, closed_at)),
opened AS (INSERT INTO games (code, finished_at) SELECT game, closed_at FROM asked WHERE rev = 1 ON CONFLICT DO NOTHING),
closed AS (
    INSERT INTO games (code, finished_at) SELECT game, closed_at FROM asked
    WHERE closed_at IS NOT NULL AND after > 0 AND rev = after + 1
    ON CONFLICT (code) DO UPDATE SET finished_at = excluded.finished_at)
INSERT INTO events (game, rev, at, body)
SELECT game,
    CASE WHEN after = coalesce((SELECT max(rev) FROM events WHERE events.game = asked.game), 0)
        AND (after > 0 OR (SELECT code FROM games WHERE code = asked.game) IS NULL)
    THEN rev ELSE refuse('CH001', 'a stream has another length') END,
    at, body
FROM asked)sql";

std::vector<StreamName> stream_names_in(Query&& row) {
    std::vector<StreamName> streams;
    while (row.next_row()) streams.emplace_back(row.text(0));
    return streams;
}

}  // namespace

std::optional<std::vector<StoredEvent>> PostgresStreams::events_of(const StreamName& stream) {
    if (ahead_ && ahead_->open.contains(stream.str())) {
        auto& page = ahead_->page;
        if (!page.contains(stream.str())) page = open_page_from(stream);
        if (auto read = page.extract(stream.str())) return std::move(read.mapped());
    }
    std::vector<StoredEvent> events;
    for (Query row = sql_.query("SELECT rev, at, body FROM events WHERE game = ? ORDER BY rev", stream);
         row.next_row();) {
        if (row.number(0) != std::ssize(events) + 1) return std::nullopt;
        events.push_back({.at = row.time(1), .body = row.text(2)});
    }
    return events;
}

std::optional<StoredEvent> PostgresStreams::event_at(const StreamName& stream, Revision revision) {
    Query row = sql_.query("SELECT at, body FROM events WHERE game = ? AND rev = ?", stream, revision);
    return row.next_row() ? std::optional(StoredEvent{.at = row.time(0), .body = row.text(1)}) : std::nullopt;
}

Revision PostgresStreams::length_of(const StreamName& stream) {
    Query row = sql_.query("SELECT max(rev) FROM events WHERE game = ?", stream);
    row.next_row();
    return row.number(0);
}

std::vector<StreamName> PostgresStreams::open_streams() {
    auto streams = stream_names_in(sql_.query("SELECT code FROM games WHERE finished_at IS NULL ORDER BY code"));
    if (!ahead_) return streams;
    for (const StreamName& stream : streams) ahead_->open.insert(stream.str());
    return streams;
}

void PostgresStreams::with_read_ahead(const std::function<void()>& work) try {
    ahead_.emplace();
    work();
    ahead_.reset();
} catch (...) {
    ahead_.reset();
    throw;
}

std::map<std::string, PostgresStreams::Events> PostgresStreams::open_page_from(const StreamName& first) {
    std::map<std::string, Events> page;
    Query row = sql_.query(R"sql(
SELECT game, rev, at, body FROM events
WHERE game = ANY (ARRAY (SELECT code FROM games WHERE finished_at IS NULL AND code >= ? ORDER BY code LIMIT 100))
ORDER BY game, rev)sql",
                           first);
    while (row.next_row()) {
        Events& events = page.try_emplace(row.text(0), std::in_place).first->second;
        if (events && row.number(1) != std::ssize(*events) + 1) events.reset();
        if (events) events->push_back({.at = row.time(2), .body = row.text(3)});
    }
    return page;
}

std::vector<StreamName> PostgresStreams::streams_starting_with(std::string_view prefix) {
    // That is the last character there is.
    return stream_names_in(
        sql_.query("SELECT code FROM games WHERE code >= ?1 AND code < ?1 || chr(1114111) ORDER BY code", prefix));
}

void PostgresStreams::send(std::span<const Append* const> appends) {
    if (appends.empty()) return;
    PostgresArray games;
    PostgresArray lengths;
    PostgresArray revisions;
    PostgresArray times;
    PostgresArray bodies;
    PostgresArray closings;
    for (const Append* append : appends) {
        for (Revision revision = append->after; const StoredEvent& event : append->events) {
            games.add_text(append->stream.str());
            lengths.add_number(append->after);
            revisions.add_number(++revision);
            times.add_number(event.at.time_since_epoch().count());
            bodies.add_text(event.body);
            if (append->closes) {
                closings.add_number(append->events.back().at.time_since_epoch().count());
            } else {
                closings.add_null();
            }
        }
    }
    sql_.connection().send(
        append_events, {games.take(), lengths.take(), revisions.take(), times.take(), bodies.take(), closings.take()});
}

}  // namespace chess::server
