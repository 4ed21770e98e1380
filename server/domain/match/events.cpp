#include "server/domain/match/events.hpp"

namespace chess::server {

Events stamped(const Changes& changes, WallTime at) {
    Events events;
    events.reserve(changes.size());
    for (const Change& change : changes) events.push_back({.at = at, .change = change});
    return events;
}

}  // namespace chess::server
