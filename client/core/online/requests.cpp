#include "client/core/online/requests.hpp"

#include <utility>

namespace chess::client {

bool PendingRequests::accept(std::int64_t id, const proto::Ok& ok) {
    const auto entry = pending_.extract(id);
    if (entry) entry.mapped().handlers.on_ok(ok);
    return !entry.empty();
}

bool PendingRequests::refuse(std::int64_t id, const proto::Error& refusal) {
    const auto entry = pending_.extract(id);
    if (entry) entry.mapped().handlers.on_refused(refusal);
    return !entry.empty();
}

void PendingRequests::abandon() {
    for (const auto& [id, request] : std::exchange(pending_, {})) {
        if (request.handlers.on_lost) request.handlers.on_lost();
    }
}

}  // namespace chess::client
