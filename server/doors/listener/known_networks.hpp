#pragma once

#include <vector>

#include "server/doors/listener/ip_range.hpp"
#include "server/service/ports/peer.hpp"

namespace chess::server {

/// The addresses that the operator has named.
struct KnownNetworks {
    std::vector<IpRange> trusted;
    std::vector<IpRange> proxies;  ///< Believed when they say whose HTTP request they pass on.

    bool is_proxy(const IpAddress& address) const { return is_in(proxies, address); }

    /// Of a peer that speaks for itself.
    Origin origin_of(const IpAddress& address) const {
        return {
            .address = address_key_of(address), .trusted = is_in(trusted, address), .loopback = is_loopback(address)};
    }

    /// For counting a socket before anyone is known to be behind it. A proxy's carry many visitors.
    Origin origin_of_socket(const IpAddress& address) const {
        return {.address = address_key_of(address), .trusted = is_in(trusted, address) || is_proxy(address)};
    }
};

}  // namespace chess::server
