#pragma once

#include <map>
#include <vector>

#include "server/storage/sqlite/sqlite_records.hpp"
#include "timeline.hpp"

namespace chess::sim {

/// A slow disk that fails when told to. What it has written outlasts the server.
class FaultyStore final : public server::Store {
public:
    /// An event, with what the audit of the clocks needs to know about the turn that led to it.
    struct Record {
        server::Event event;
        std::optional<Millis> acknowledged;  ///< Nothing if the server crashed first.
        std::optional<Millis> outage;        ///< The first failed commit since the turn began.
        bool after_crash = false;
    };

    explicit FaultyStore(Timeline& timeline);

    void commit(server::Commit commit, Committed done) override;
    void consult(server::RecordsWork work, Consulted done) override;
    void consult_in_background(server::RecordsWork work, Consulted done) override;
    void consult_now(const server::RecordsWork& work) override;

    server::Events events_of(const proto::GameCode& game) const;
    const std::map<proto::GameCode, std::vector<Record>>& logs() const { return logs_; }

    server::Records records() { return records_.records(); }

    /// What is asked for from now on is answered only after that time, as under another program's lock.
    void hang_for(Millis duration);

    bool failing = false;

    /// Failed commits are reported as unknown.
    bool hides_failures = false;

    /// Commits are written, and reported as unknown.
    bool loses_answers = false;

    /// The fault that the simulation must be able to find: the service tells first, and the write comes later.
    bool acknowledges_early = false;

private:
    Millis next_turn();
    void read_at(Millis when, const server::RecordsWork& work, const Consulted& done);
    server::CommitStatus write(const server::Commit& commit);
    void acknowledge(const server::Commit& commit);

    Timeline& timeline_;
    Millis busy_until_{};
    Millis hangs_until_{};
    std::map<proto::GameCode, std::vector<Record>> logs_;
    std::map<proto::GameCode, Record> upcoming_;
    server::SqliteRecords records_;  ///< The real SQL, in memory. The logs above are a copy for the audit.
};

}  // namespace chess::sim
