#pragma once

#include <unordered_map>

#include "server/service/ports/store.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// Streams in SQLite. The table `games` lists them, whatever they are about.
///
/// In `events`, each stream ends on a page of its own, so a transaction writes a page for every append. Those of a
/// large one therefore go to the end of `recent_moves`, where they share a page, and are filed under their streams
/// later, in bulk. The view `logs` has both. A closed stream's last event is always in `events`, so its ends are read
/// without a scan.
class SqliteStreams final : public StreamReader {
public:
    /// Reading a whole stream takes a scan of them all, so they are to be filed at this number.
    static constexpr std::int64_t most_recent = 32'768;

    explicit SqliteStreams(Sql& sql) : sql_(sql) {}

    std::optional<std::vector<StoredEvent>> events_of(const StreamName& stream) override;
    std::optional<StoredEvent> event_at(const StreamName& stream, Revision revision) override;
    Revision length_of(const StreamName& stream) override;
    std::vector<StreamName> open_streams() override;
    std::vector<StreamName> streams_starting_with(std::string_view prefix) override;

    /// Returns false, and writes nothing, if the stream has another length. Only one connection may ever append.
    bool append(const Append& append);

    /// For an append of one event that leaves its stream open. Returns whether the stream is open and of that length,
    /// and then counts the event, which `append_recent` must write before any other use.
    bool reserve_recent(const Append& append);

    /// If it throws, the transaction must be rolled back.
    void append_recent(const std::vector<const Append*>& reserved);

    /// To be called after any rollback.
    void forget_lengths() { recent_lengths_.reset(); }

    /// Files the recent events if there are that many, in a transaction of its own.
    void tidy(std::int64_t at_least);

private:
    using Lengths = std::unordered_map<StreamName, Revision, StreamName::Hash>;

    /// As far as `events` has it.
    struct Filed {
        Revision length = 0;
        bool exists = false;
        bool is_closed = false;
    };

    Filed filed(const StreamName& stream);
    Lengths& recent_lengths();

    Sql& sql_;

    /// Of open streams, and at least of all whose last event is in `recent_moves`. It finds the conflicts that a unique
    /// key there would, and writes no page.
    std::optional<Lengths> recent_lengths_;
};

}  // namespace chess::server
