#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chess::server {

enum class WireProtocol : std::uint8_t { json_lines, http, ssh };

/// The first byte of TLS, which may wrap JSON lines and HTTP.
inline constexpr char tls_handshake_record = 0x16;

/// This many bytes are always enough to tell.
inline constexpr std::size_t longest_undecided_start = 4096;

/// What a connection that starts so is speaking, or nothing if only more can tell.
///
/// Any page on the web can have a browser send this port a request with a body of its choosing. So whatever a browser
/// can send must count as HTTP, however long its path.
std::optional<WireProtocol> protocol_of(std::string_view start);

}  // namespace chess::server
