#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/core/address.hpp"

namespace chess::server {

/// Where a browser finds a site: a URL without a path.
struct SiteAddress {
    bool is_https = false;
    proto::Address address;

    /// Reads http://HOST[:PORT] or the same with https. A slash may follow.
    static std::optional<SiteAddress> parse(std::string_view text);

    std::uint16_t usual_port() const { return is_https ? 443 : 80; }

    /// Without the usual port, and without a slash.
    std::string str() const;
};

}  // namespace chess::server
