#pragma once

#include <map>
#include <set>
#include <string>

#include "server/service/core/session.hpp"

namespace chess::server {

/// Counts the open sessions against the limits, and answers the requests that only keep one alive.
class Connections {
public:
    explicit Connections(const Limits& limits) : limits_(limits) {}

    /// Counts a new session, or says why there is no room for it.
    std::optional<Refusal> admit(const Session& session);

    /// Returns false if it was never admitted.
    bool release(const Session& session);
    std::size_t size() const { return admitted_.size(); }

    static void handle(const proto::Ping& /*request*/, const Call<>& call) { call.accept(); }
    static void handle(const proto::Pong& request, const Call<>& call);

private:
    const Limits& limits_;
    std::set<const Session*> admitted_;
    std::map<std::string, int> count_by_address_;
};

}  // namespace chess::server
