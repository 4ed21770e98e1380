#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/core/vocabulary.hpp"

namespace chess::proto {

/// Where a server is.
struct Address {
    std::string host = "localhost";
    std::uint16_t port = proto::default_port;

    /// Reads HOST, HOST:PORT, :PORT, a bare IPv6 address, or one in brackets with or without a port.
    static std::optional<Address> parse(std::string_view text, std::uint16_t usual_port = default_port);

    /// HOST:PORT, in a form that `parse` reads.
    std::string str() const;

    /// By its name alone. What a name server says a host is must not decide whether it is checked.
    bool is_loopback() const;

    /// A file name that is the same for every way of naming this machine.
    std::string key() const;
};

}  // namespace chess::proto
