#include "client/lichess/api/form.hpp"

#include <charconv>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::client::lichess {
namespace {

std::string unescaped(std::string_view value) {
    std::string bytes;
    for (; !value.empty(); value.remove_prefix(1)) {
        const char* const digits = value.data() + 1;
        unsigned char byte = 0;
        if (value.front() == '%' && value.size() >= 3 &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            bytes += static_cast<char>(byte);
            value.remove_prefix(2);
        } else {
            bytes += value.front() == '+' ? ' ' : value.front();
        }
    }
    return bytes;
}

}  // namespace

std::string escaped(std::string_view bytes) {
    std::string plain;
    for (const char c : bytes) {
        const bool is_safe =
            text::is_lower(text::to_lower(c)) || std::string_view("0123456789-._~").find(c) != std::string_view::npos;
        plain += is_safe ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return plain;
}

std::string encoded(const Form& form) {
    std::string line;
    for (const auto& [name, value] : form)
        line += fmt::format("{}{}={}", line.empty() ? "" : "&", name, escaped(value));
    return line;
}

std::optional<std::string> query_value(std::string_view address, std::string_view name) {
    address = address.substr(0, address.find('#'));
    const std::size_t mark = address.find('?');
    if (mark == std::string_view::npos) return std::nullopt;
    for (const std::string_view pair : text::split(address.substr(mark + 1), "&")) {
        if (pair.starts_with(name) && pair.substr(name.size()).starts_with('='))
            return unescaped(pair.substr(name.size() + 1));
    }
    return std::nullopt;
}

}  // namespace chess::client::lichess
