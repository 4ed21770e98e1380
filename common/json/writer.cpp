#include "common/json/writer.hpp"

#include <array>
#include <cstdint>

namespace chess::json {
namespace {

/// 1 for each byte that is left to the library, to escape or to check as UTF-8.
constexpr auto special_bytes = [] {
    std::array<std::uint8_t, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = byte < ' ' || byte > '~' || byte == '"' || byte == '\\' ? 1 : 0;
    return table;
}();

}  // namespace

std::string Writer::finish(std::string_view end) && {
    put("}");
    put(end);
    text_.resize(size_);
    return std::move(text_);
}

void Writer::grow(std::size_t count) {
    text_.resize(2 * (size_ + count));
}

void Writer::quote(std::string_view text) {
    char* next = room_for(text.size() + 2);
    unsigned needs_escape = 0;
    *next++ = '"';
    for (const char c : text) {
        needs_escape |= special_bytes[static_cast<unsigned char>(c)];
        *next++ = c;
    }
    *next = '"';
    if (needs_escape != 0) escape(text);
}

void Writer::escape(std::string_view text) {
    size_ -= text.size() + 2;
    put(dump(Value(text)));
}

}  // namespace chess::json
