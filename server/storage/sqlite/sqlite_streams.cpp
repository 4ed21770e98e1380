#include "server/storage/sqlite/sqlite_streams.hpp"

#include <algorithm>

namespace chess::server {

std::optional<std::vector<StoredEvent>> SqliteStreams::events_of(const StreamName& stream) {
    std::vector<StoredEvent> events;
    if (!filed(stream).exists) return events;  // A wrong name costs no scan.
    for (Query row = sql_.query("SELECT rev, at, body FROM logs WHERE game = ? ORDER BY rev", stream);
         row.next_row();) {
        if (row.number(0) != std::ssize(events) + 1) return std::nullopt;
        events.push_back({.at = row.time(1), .body = row.text(2)});
    }
    return events;
}

std::optional<StoredEvent> SqliteStreams::event_at(const StreamName& stream, Revision revision) {
    // The view gives `events` first, so a hit there is not followed by a scan.
    Query row = sql_.query("SELECT at, body FROM logs WHERE game = ? AND rev = ?", stream, revision);
    return row.next_row() ? std::optional(StoredEvent{.at = row.time(0), .body = row.text(1)}) : std::nullopt;
}

Revision SqliteStreams::length_of(const StreamName& stream) {
    const Filed known = filed(stream);
    if (!known.exists || known.is_closed) return known.length;
    Query row = sql_.query("SELECT max(rev) FROM recent_moves WHERE game = ?", stream);
    row.next_row();
    return std::max(known.length, row.number(0));
}

std::vector<StreamName> SqliteStreams::open_streams() {
    std::vector<StreamName> streams;
    Query row = sql_.query("SELECT code FROM games INDEXED BY unfinished_games WHERE finished_at IS NULL");
    while (row.next_row()) streams.emplace_back(row.text(0));
    return streams;
}

std::vector<StreamName> SqliteStreams::streams_starting_with(std::string_view prefix) {
    std::vector<StreamName> streams;
    const std::string from(prefix);
    Query row = sql_.query("SELECT code FROM games WHERE code >= ? ORDER BY code", from);
    while (row.next_row() && row.text(0).starts_with(prefix)) streams.emplace_back(row.text(0));
    return streams;
}

bool SqliteStreams::append(const Append& append) {
    Lengths& lengths = recent_lengths();
    const auto recent = lengths.find(append.stream);
    const Filed before =
        recent != lengths.end() ? Filed{.length = recent->second, .exists = true} : filed(append.stream);
    if (before.length != append.after || before.exists != (append.after > 0)) return false;

    if (!before.exists) sql_.run("INSERT INTO games (code) VALUES (?)", append.stream);
    Revision length = append.after;
    for (const StoredEvent& event : append.events) {
        sql_.run("INSERT INTO events (game, rev, at, body) VALUES (?, ?, ?, ?)", append.stream, ++length, event.at,
                 event.body);
    }
    if (append.closes)
        sql_.run("UPDATE games SET finished_at = ? WHERE code = ?", append.events.back().at, append.stream);
    lengths.erase(append.stream);
    return true;
}

bool SqliteStreams::reserve_recent(const Append& append) {
    Lengths& lengths = recent_lengths();
    auto recent = lengths.find(append.stream);
    if (recent == lengths.end()) {
        const Filed before = filed(append.stream);
        if (!before.exists || before.is_closed) return false;
        recent = lengths.emplace(append.stream, before.length).first;
    }
    if (recent->second != append.after) return false;
    ++recent->second;
    return true;
}

void SqliteStreams::append_recent(const std::vector<const Append*>& reserved) {
    // Without OR FAIL, SQLite would copy each page that it changes to a file, to be able to undo the statement alone.
    sql_.for_list(
        {.head = "INSERT OR FAIL INTO recent_moves (game, rev, at, body) VALUES ", .item = "(?, ?, ?, ?)", .tail = ""},
        reserved,
        [](Query& rows, const Append* one) {
            rows.add(one->stream, one->after + 1, one->events.front().at, one->events.front().body);
        },
        [](Query& rows) { rows.run(); });
}

void SqliteStreams::tidy(std::int64_t at_least) {
    if (!sql_.query("SELECT 1 FROM recent_moves WHERE number >= ?", at_least).next_row()) return;
    forget_lengths();
    sql_.in_transaction([this] {
        sql_.run(
            "INSERT OR FAIL INTO events (game, rev, at, body) "
            "SELECT game, rev, at, body FROM recent_moves ORDER BY game, rev");
        sql_.run("DELETE FROM recent_moves");
    });
}

SqliteStreams::Filed SqliteStreams::filed(const StreamName& stream) {
    Query row = sql_.query(
        "SELECT (SELECT max(rev) FROM events WHERE game = ?1), finished_at IS NOT NULL FROM games WHERE code = ?1",
        stream);
    if (!row.next_row()) return {};
    return {.length = row.number(0), .exists = true, .is_closed = row.number(1) != 0};
}

SqliteStreams::Lengths& SqliteStreams::recent_lengths() {
    if (recent_lengths_) return *recent_lengths_;
    Lengths lengths;
    for (Query row = sql_.query("SELECT game, max(rev) FROM recent_moves GROUP BY game"); row.next_row();) {
        const StreamName stream(row.text(0));
        if (row.number(1) > filed(stream).length) lengths[stream] = row.number(1);
    }
    return recent_lengths_.emplace(std::move(lengths));
}

}  // namespace chess::server
