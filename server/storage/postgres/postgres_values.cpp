#include "server/storage/postgres/postgres_values.hpp"

#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::server {
namespace {

constexpr char postgres_escape = '\x01';

void append_escaped_byte(std::string& stored, char byte) {
    stored += fmt::format("{}{:02x}", postgres_escape, static_cast<unsigned char>(byte));
}

}  // namespace

std::string to_postgres_text(std::string_view bytes) {
    std::string stored;
    stored.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::size_t valid = text::valid_length(bytes);
        for (const char byte : bytes.substr(0, valid)) {
            if (byte == '\0' || byte == postgres_escape) {
                append_escaped_byte(stored, byte);
            } else {
                stored += byte;
            }
        }
        if (valid == bytes.size()) break;
        append_escaped_byte(stored, bytes[valid]);
        bytes.remove_prefix(valid + 1);
    }
    return stored;
}

std::string from_postgres_text(std::string_view stored) {
    std::string bytes;
    for (std::size_t at = stored.find(postgres_escape); at != std::string_view::npos && at + 2 < stored.size();
         at = stored.find(postgres_escape)) {
        unsigned char byte = 0;
        std::from_chars(stored.data() + at + 1, stored.data() + at + 3, byte, 16);
        bytes.append(stored.substr(0, at)).push_back(static_cast<char>(byte));
        stored.remove_prefix(at + 3);
    }
    return bytes.append(stored);
}

std::string to_postgres_real(double value) {
    return fmt::format("{}", value);
}

void PostgresArray::add_text(std::string_view bytes) {
    next() += '"';
    for (const char byte : to_postgres_text(bytes)) {
        if (byte == '"' || byte == '\\') elements_ += '\\';
        elements_ += byte;
    }
    elements_ += '"';
}

std::string PostgresArray::take() {
    elements_ += elements_.empty() ? "{}" : "}";
    return std::exchange(elements_, {});
}

}  // namespace chess::server
