#include "server/doors/listener/proxy/proxy_header.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::server {
namespace {

using namespace std::string_literals;
using namespace std::string_view_literals;
using HeaderOrFault = Result<ProxyHeader, std::string>;

constexpr std::string_view text_signature = "PROXY ";
constexpr std::size_t longest_text_header = 107;

constexpr std::string_view binary_signature = "\r\n\r\n\0\r\nQUIT\n"sv;
constexpr std::size_t fixed_part = 16;  ///< The signature, the command, the family, and the length of the rest.
constexpr unsigned local_command = 0x20;
constexpr unsigned proxy_command = 0x21;
constexpr unsigned tcp_over_v4 = 0x11;
constexpr unsigned tcp_over_v6 = 0x21;
constexpr std::array<std::size_t, 4> address_bytes_by_family{0, 12, 36, 216};
constexpr unsigned last_transport = 2;
constexpr unsigned ssl_field = 0x20;
constexpr unsigned client_speaks_tls = 0x01;

unsigned byte_at(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes.at(index));
}

std::size_t length_at(std::string_view bytes, std::size_t index) {
    return std::size_t{byte_at(bytes, index)} * 256 + byte_at(bytes, index + 1);
}

IpAddress as_visitor(const IpAddress& source) {
    return is_loopback(source) ? ProxyHeader::unknown_visitor : source;
}

/// The line is without its CRLF.
HeaderOrFault read_text_header(std::string_view line) {
    ProxyHeader header{.length = line.size() + 2};
    const auto words = text::split(line, " ");
    if (words.size() >= 2 && words[1] == "UNKNOWN") return header;
    if (words.size() != 6 || (words[1] != "TCP4" && words[1] != "TCP6") || line.find('\0') != std::string_view::npos)
        return "its line is not PROXY, TCP4 or TCP6, two addresses and two ports"s;
    const auto source = parse_ip_address(words[2]);
    if (!source || !parse_ip_address(words[3])) return "an address cannot be read"s;
    if (!text::to_integer<std::uint16_t>(words[4]) || !text::to_integer<std::uint16_t>(words[5]))
        return "a port cannot be read"s;
    header.visitor = as_visitor(*source);
    return header;
}

/// Nothing if a field runs past the end.
std::optional<bool> fields_tell_of_tls(std::string_view fields) {
    constexpr std::size_t type_and_length = 3;
    bool is_tls = false;
    while (!fields.empty()) {
        if (fields.size() < type_and_length || fields.size() < type_and_length + length_at(fields, 1))
            return std::nullopt;
        const std::string_view value = fields.substr(type_and_length, length_at(fields, 1));
        // HAProxy sends the field for a plain connection too, without that bit.
        if (byte_at(fields, 0) == ssl_field && !value.empty()) is_tls = (byte_at(value, 0) & client_speaks_tls) != 0;
        fields.remove_prefix(type_and_length + value.size());
    }
    return is_tls;
}

HeaderOrFault read_binary_header(std::string_view whole) {
    ProxyHeader header{.length = whole.size()};
    const unsigned command = byte_at(whole, binary_signature.size());
    if (command == local_command) return header;
    if (command != proxy_command) return fmt::format("its version and command, {:#04x}, are unknown", command);

    const unsigned protocol = byte_at(whole, binary_signature.size() + 1);
    if (protocol / 16 >= address_bytes_by_family.size() || protocol % 16 > last_transport)
        return fmt::format("its family and transport, {:#04x}, are unknown", protocol);
    if (protocol / 16 == 0) return header;  // Nothing says where its fields begin.

    const std::string_view rest = whole.substr(fixed_part);
    const std::size_t address_bytes = address_bytes_by_family.at(protocol / 16);
    if (rest.size() < address_bytes) return "its addresses are cut short"s;
    if (protocol == tcp_over_v4) header.visitor = as_visitor(ip_address_from_bytes(rest.substr(0, 4)));
    if (protocol == tcp_over_v6) header.visitor = as_visitor(ip_address_from_bytes(rest.substr(0, 16)));

    const auto is_tls = fields_tell_of_tls(rest.substr(address_bytes));
    if (!is_tls) return "a field is cut short"s;
    header.is_encrypted = *is_tls;
    return header;
}

}  // namespace

std::optional<Result<ProxyHeader, std::string>> read_proxy_header(std::string_view start) {
    if (start.starts_with(text_signature)) {
        const std::size_t end = start.substr(0, longest_text_header).find("\r\n");
        if (end != std::string_view::npos) return read_text_header(start.substr(0, end));
        if (start.size() < longest_text_header) return std::nullopt;
        return fmt::format("its line has no CRLF within {} bytes", longest_text_header);
    }
    if (start.starts_with(binary_signature)) {
        if (start.size() < fixed_part) return std::nullopt;
        const std::size_t length = fixed_part + length_at(start, fixed_part - 2);
        if (length > ProxyHeader::longest) return fmt::format("it is longer than {} bytes", ProxyHeader::longest);
        if (start.size() < length) return std::nullopt;
        return read_binary_header(start.substr(0, length));
    }
    if (text_signature.starts_with(start) || binary_signature.starts_with(start)) return std::nullopt;
    return "the connection began with something else"s;
}

bool starts_as_proxy_header(std::string_view start) {
    return start.starts_with(text_signature) || start.starts_with(binary_signature);
}

}  // namespace chess::server
