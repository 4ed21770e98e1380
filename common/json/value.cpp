#include "common/json/value.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

namespace chess::json {

Result<Value, SyntaxError> parse(std::string_view text) {
    // The library would stop at a NUL and ignore the rest.
    if (text.find('\0') != std::string_view::npos) return SyntaxError{"That line has a NUL byte in it."};
    const auto limit_depth = [](int depth, Value::parse_event_t event, const Value& /*parsed*/) {
        const bool opens = event == Value::parse_event_t::object_start || event == Value::parse_event_t::array_start;
        if (opens && depth >= deepest_nesting) throw std::length_error("too deep");
        return true;
    };
    // Watching the depth slows the parser, and few lines have brackets enough to need it.
    const bool may_be_deep = std::ranges::count_if(text, [](char c) { return c == '[' || c == '{'; }) > deepest_nesting;
    try {
        return may_be_deep ? Value::parse(text, limit_depth) : Value::parse(text);
    } catch (const std::length_error&) {
        return SyntaxError{fmt::format("That line is nested more than {} levels deep.", deepest_nesting)};
    } catch (const Value::parse_error& error) {
        return SyntaxError{fmt::format("That line is not JSON in UTF-8: it goes wrong at byte {}.", error.byte)};
    } catch (const Value::out_of_range&) {
        return SyntaxError{"That line has a number in it that is too large."};
    }
}

std::string dump(const Value& value) {
    return value.dump(-1, ' ', false, Value::error_handler_t::replace);
}

}  // namespace chess::json
