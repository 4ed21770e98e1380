#include "server/doors/listener/ip_range.hpp"

#include <algorithm>

#include <arpa/inet.h>

#include "common/base/text.hpp"

namespace chess::server {
namespace {

constexpr IpAddress v4_base{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr int v4_prefix_bytes = 12;

bool is_v4(const IpAddress& address) {
    return std::equal(v4_base.begin(), v4_base.begin() + v4_prefix_bytes, address.begin());
}

}  // namespace

std::optional<IpAddress> parse_ip_address(std::string_view text) {
    const std::string terminated(text);
    IpAddress address = v4_base;
    if (inet_pton(AF_INET, terminated.c_str(), &address[v4_prefix_bytes]) == 1) return address;
    if (inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1) return address;
    return std::nullopt;
}

IpAddress ip_address_from_bytes(std::string_view bytes) {
    IpAddress address = v4_base;
    std::ranges::copy_backward(bytes.substr(0, address.size()), address.end());
    return address;
}

std::string text_of(const IpAddress& address) {
    std::array<char, INET6_ADDRSTRLEN> written{};
    if (is_v4(address)) return inet_ntop(AF_INET, &address[v4_prefix_bytes], written.data(), written.size());
    return inet_ntop(AF_INET6, address.data(), written.data(), written.size());
}

std::optional<IpRange> IpRange::parse(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto base = parse_ip_address(text.substr(0, slash));
    if (!base) return std::nullopt;

    const int width = text.find(':') == std::string_view::npos ? 32 : 128;
    const auto bits = slash == std::string_view::npos ? width : text::to_integer<int>(text.substr(slash + 1));
    if (!bits || *bits < 0 || *bits > width) return std::nullopt;
    return IpRange(*base, 128 - width + *bits);
}

bool IpRange::contains(const IpAddress& address) const {
    for (int bit = 0; bit < bits_; ++bit) {
        const auto byte = static_cast<std::size_t>(bit / 8);
        if (((address.at(byte) ^ base_.at(byte)) & (0x80 >> (bit % 8))) != 0) return false;
    }
    return true;
}

bool is_in(const std::vector<IpRange>& networks, const IpAddress& address) {
    return std::ranges::any_of(networks, [&](const IpRange& network) { return network.contains(address); });
}

std::string address_key_of(const IpAddress& address) {
    return is_v4(address) ? std::string(address.begin() + v4_prefix_bytes, address.end())
                          : std::string(address.begin(), address.begin() + 8);
}

bool is_loopback(const IpAddress& address) {
    return std::ranges::any_of(std::array{IpRange::parse("127.0.0.0/8"), IpRange::parse("::1")},
                               [&](const auto& network) { return network && network->contains(address); });
}

}  // namespace chess::server
