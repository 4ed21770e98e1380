#include "common/json/writer.hpp"

namespace chess::json {

std::string Writer::finish(std::string_view end) && {
    put("}");
    put(end);
    text_.resize(size_);
    return std::move(text_);
}

void Writer::quote(std::string_view text) {
    char* next = room_for(text.size() + 2);
    bool is_plain = true;
    *next++ = '"';
    for (const char c : text) {
        is_plain = is_plain && c >= ' ' && c <= '~' && c != '"' && c != '\\';
        *next++ = c;
    }
    *next = '"';
    if (is_plain) return;
    size_ -= text.size() + 2;
    put(dump(Value(text)));
}

}  // namespace chess::json
