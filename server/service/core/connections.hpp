#pragma once

#include <map>

#include "server/service/core/connection_limit.hpp"
#include "server/service/core/session.hpp"

namespace chess::server {

/// Counts the open sessions against the limits, and answers the requests that only keep one alive.
class Connections {
public:
    explicit Connections(const Limits& limits) : limit_(limits.connections, limits.connections_per_address) {}

    Result<ConnectionLimit::Slot, Refusal> reserve(const Origin& origin) { return limit_.take(origin); }

    /// Counts a new session, or says why there is no room for it.
    std::optional<Refusal> admit(const Session& session);

    /// Returns false if it was never admitted.
    bool release(const Session& session) { return admitted_.erase(&session) > 0; }
    std::size_t size() const { return limit_.size(); }

    static void handle(const proto::Ping& /*request*/, const Call<>& call) { call.accept(); }
    static void handle(const proto::Pong& request, const Call<>& call);

private:
    ConnectionLimit limit_;
    std::map<const Session*, ConnectionLimit::Slot> admitted_;
};

}  // namespace chess::server
