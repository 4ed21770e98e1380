#include "common/json/writer.hpp"

#include <algorithm>

namespace chess::json {

void Writer::key(std::string_view name) {
    if (text_.back() != '{') text_ += ',';
    text_ += '"';
    text_ += name;
    text_ += '"';
    text_ += ':';
}

void Writer::quote(std::string_view text) {
    const auto stands_for_itself = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (!std::ranges::all_of(text, stands_for_itself)) {
        text_ += dump(Value(text));
        return;
    }
    text_ += '"';
    text_ += text;
    text_ += '"';
}

}  // namespace chess::json
