#pragma once

#include <string>

#include "server/doors/http/http_message.hpp"
#include "server/doors/listener/known_networks.hpp"

namespace chess::server {

/// Who made an HTTP request, and how it left them.
struct Visitor {
    Origin origin;
    bool is_encrypted = false;
    std::string host;  ///< What they took the server's name and port to be. It is their word, and unchecked.

    /// Their request came through a proxy that the operator has not named.
    bool is_behind_unnamed_proxy = false;
};

/// Believes the `X-Forwarded-` fields of a named proxy, and of nobody else. Whoever comes through a proxy, named or
/// not, gets nothing from its being trusted or on loopback.
Visitor visitor_of(const HttpRequest& request, const IpAddress& peer, bool is_encrypted, const KnownNetworks& networks);

}  // namespace chess::server
