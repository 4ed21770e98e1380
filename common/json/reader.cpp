#include "common/json/reader.hpp"

#include <utility>

#include <fmt/core.h>

namespace chess::json {

Reader::Reader(const Value& object, UnknownNames unknown_names, std::string path)
    : object_(object), unknown_names_(unknown_names), path_(std::move(path)) {}

void Reader::within(const char* name, Millis& target, Millis least, Millis most) const {
    target = Millis(integer_of(required(name), path_ + name, least.count(), most.count()));
}

void Reader::within(const char* name, int& target, int least, int most) const {
    target = static_cast<int>(integer_of(required(name), path_ + name, least, most));
}

const Value* Reader::find(const char* name) const {
    const auto found = object_.find(name);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
}

const Value& Reader::required(const char* name) const {
    const Value* found = find(name);
    if (found == nullptr) throw FieldError(fmt::format("The field \"{}{}\" is missing.", path_, name));
    return *found;
}

void Reader::expected(const std::string& path, std::string_view what) {
    throw FieldError(fmt::format("The field \"{}\" must be {}.", path, what));
}

const std::string& Reader::string_of(const Value& value, const std::string& path) {
    if (!value.is_string()) expected(path, "a string");
    return value.get_ref<const std::string&>();
}

std::int64_t Reader::integer_of(const Value& value, const std::string& path, std::int64_t least, std::int64_t most) {
    // The library would turn 1.9, true and numbers past 63 bits into something that looks fine.
    const bool fits =
        value.is_number_unsigned() ? std::cmp_less_equal(value.get<std::uint64_t>(), most) : value.is_number_integer();
    if (!fits || value.get<std::int64_t>() < least || value.get<std::int64_t>() > most) {
        expected(path, fmt::format("a whole number from {} to {}", least, most));
    }
    return value.get<std::int64_t>();
}

}  // namespace chess::json
