#pragma once

#include <string>

namespace chess::test {

inline std::string with_its_length(const std::string& bytes) {
    return std::string{static_cast<char>(bytes.size() / 256), static_cast<char>(bytes.size() % 256)} + bytes;
}

/// A PROXY header of version 2.
inline std::string binary_header(char command, char protocol, const std::string& rest) {
    return std::string("\r\n\r\n\0\r\nQUIT\n", 12) + command + protocol + with_its_length(rest);
}

/// One for a visitor at 192.0.2.N, with any further fields.
inline std::string binary_header_from(char n, const std::string& fields = "") {
    return binary_header(0x21, 0x11, std::string("\xC0\x00\x02", 3) + n + std::string(8, '\x01') + fields);
}

/// HAProxy's field about TLS, which it sends whether or not the visitor speaks that.
inline std::string ssl_field(bool speaks_tls) {
    return '\x20' + with_its_length(static_cast<char>(speaks_tls) + std::string(4, '\0'));
}

}  // namespace chess::test
