#include "proto/core/address.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace chess::proto {

std::optional<Address> Address::parse(std::string_view text, std::uint16_t usual_port) {
    constexpr std::size_t longest_host = 253;
    Address address{.port = usual_port};
    std::string_view host = text::trim(text);
    const std::size_t colon = host.rfind(':');
    if (colon != std::string_view::npos && (host.find(':') == colon || host[colon - 1] == ']')) {
        const auto port = text::to_integer<std::uint16_t>(host.substr(colon + 1));
        if (!port || *port == 0) return std::nullopt;
        address.port = *port;
        host = host.substr(0, colon);
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);

    const auto fits = [](char c) {
        return text::is_lower(text::to_lower(c)) ||
               std::string_view("0123456789.-_:%").find(c) != std::string_view::npos;
    };
    if (host.size() > longest_host || !std::ranges::all_of(host, fits)) return std::nullopt;
    if (!host.empty()) address.host = text::lowercase(host);
    return address;
}

std::string Address::str() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

bool Address::is_loopback() const {
    return host == "localhost" || host == "::1" ||
           (host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string::npos);
}

std::string Address::key() const {
    constexpr std::size_t longest_in_a_file_name = 240;
    return fmt::format(
        "{}_{}", host == "127.0.0.1" || host == "::1" ? "localhost" : host.substr(0, longest_in_a_file_name), port);
}

}  // namespace chess::proto
