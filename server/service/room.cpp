#include "server/service/room.hpp"

namespace chess::server {

Events stamped(const Changes& changes, WallTime at) {
    Events events;
    events.reserve(changes.size());
    for (const Change& change : changes) events.push_back({.at = at, .change = change});
    return events;
}

Refusal storage_unavailable() {
    return {ErrorCode::unavailable, "The server cannot use its storage just now. Nothing is lost; try again shortly."};
}

void Room::submit(Command command, const Moment& arrival, Done done) {
    jobs_.push_back({.command = std::move(command), .arrival = arrival, .done = std::move(done)});
    if (jobs_.size() == 1) work();
}

void Room::work() {
    while (!jobs_.empty()) {
        const Decision decision = decide(match_, jobs_.front().command, jobs_.front().arrival);
        if (decision && !decision->empty()) {
            commit(*decision);
            return;
        }
        finish_job(decision ? std::nullopt : std::optional(decision.error()));
    }
    host_.on_idle(*this);
}

void Room::commit(const Changes& changes) {
    Events events = stamped(changes, jobs_.front().arrival.wall);
    std::vector<Append> appends{{.game = match_.code(), .after = match_.revision(), .events = events}};
    store_.commit(std::move(appends), [this, events = std::move(events)](std::optional<StoreFailure> failure) {
        if (!failure) {
            for (const Event& event : events) match_.apply(event);
            host_.on_changed(*this, events);
        }
        finish_job(failure ? std::optional(storage_unavailable()) : std::nullopt);
        work();
    });
}

void Room::finish_job(const std::optional<Refusal>& refusal) {
    jobs_.front().done(refusal);
    jobs_.pop_front();
}

}  // namespace chess::server
