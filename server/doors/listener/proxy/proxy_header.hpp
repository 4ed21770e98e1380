#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "server/doors/listener/ip_range.hpp"

namespace chess::server {

/// What a proxy says of a connection ahead of its bytes, in version 1 or 2 of HAProxy's PROXY protocol.
struct ProxyHeader {
    /// Version 2 could say 64 KiB. Proxies send a few hundred bytes.
    static constexpr std::size_t longest = 4096;

    /// Stands for a visitor whom the proxy cannot name, for one on its own loopback, and for the proxy itself. None of
    /// them may have what the proxy's address, or this machine's loopback, would allow.
    static constexpr IpAddress unknown_visitor{};

    std::size_t length = 0;
    IpAddress visitor = unknown_visitor;
    bool is_encrypted = false;  ///< The visitor speaks TLS to the proxy.

    bool operator==(const ProxyHeader&) const = default;
};

/// The header at the start of the bytes, or why there is none. Nothing if only more bytes can tell, and those at hand
/// are then all part of it.
std::optional<Result<ProxyHeader, std::string>> read_proxy_header(std::string_view start);

/// Whether the bytes begin with the whole signature of either version.
bool starts_as_proxy_header(std::string_view start);

}  // namespace chess::server
