#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "common/base/time.hpp"
#include "proto/messages.hpp"

namespace chess::server {

/// The IPv4 address of the first interface that is running, other than loopback.
std::optional<std::string> lan_address();

/// Whether a server that is bound so listens on all of the machine's addresses.
bool is_every_address(const std::optional<std::string>& bound_to);

/// How a friend can get to a server, as far as this machine can tell. That changes when the network comes up, or gives
/// the machine another address.
class ServerReach {
public:
    /// Asking the system takes too long to do for each of a crowd.
    static constexpr std::chrono::seconds fresh_for{5};

    using FindAddress = std::function<std::optional<std::string>()>;

    /// For a server that listens on that address, or on all.
    ServerReach(std::optional<std::string> bound_to, std::uint16_t port, FindAddress find_lan_address = lan_address)
        : bound_to_(std::move(bound_to)), port_(port), find_lan_address_(std::move(find_lan_address)) {}

    const proto::Invite& invite(Instant now);

private:
    std::optional<std::string> bound_to_;
    std::uint16_t port_;
    FindAddress find_lan_address_;
    proto::Invite invite_;
    Instant stale_at_ = Instant::min();
};

}  // namespace chess::server
