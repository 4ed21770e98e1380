#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chess::server {

/// An IPv6 address, or an IPv4 address mapped into one.
using IpAddress = std::array<unsigned char, 16>;

std::optional<IpAddress> parse_ip_address(std::string_view text);

/// From 4 or 16 bytes in network order.
IpAddress ip_address_from_bytes(std::string_view bytes);

std::string text_of(const IpAddress& address);

/// A range of addresses.
class IpRange {
public:
    /// Reads CIDR notation, or a single address.
    static std::optional<IpRange> parse(std::string_view text);

    bool contains(const IpAddress& address) const;

private:
    IpRange(const IpAddress& base, int bits) : base_(base), bits_(bits) {}

    IpAddress base_;
    int bits_;
};

bool is_in(const std::vector<IpRange>& networks, const IpAddress& address);

/// A key that is equal for what counts as one address: an IPv4 address, or the 64-bit prefix that an IPv6 user gets.
std::string address_key_of(const IpAddress& address);

bool is_loopback(const IpAddress& address);

}  // namespace chess::server
