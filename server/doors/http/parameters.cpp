#include "server/doors/http/parameters.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/json/value.hpp"

namespace chess::server {
namespace {

std::optional<char> byte_escaped_at(std::string_view rest) {
    if (rest.size() < 3 || rest.front() != '%') return std::nullopt;
    const char* const digits = &rest[1];
    unsigned char byte = 0;
    if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) return std::nullopt;
    return static_cast<char>(byte);
}

std::optional<std::string> form_decoded(std::string_view encoded) {
    std::string spaced(encoded);
    std::ranges::replace(spaced, '+', ' ');
    return percent_decoded(spaced);
}

void add_members(const json::Value& object, const std::string& prefix, Parameters& parameters) {
    for (const auto& [name, value] : object.items()) {
        if (value.is_object()) {
            add_members(value, prefix + name + '.', parameters);
        } else if (!value.is_null()) {
            parameters.set(prefix + name, value.is_string() ? value.get<std::string>() : json::dump(value));
        }
    }
}

}  // namespace

std::optional<std::string> percent_decoded(std::string_view encoded) {
    std::string decoded;
    while (!encoded.empty()) {
        const auto escaped = byte_escaped_at(encoded);
        decoded += escaped.value_or(encoded.front());
        encoded.remove_prefix(escaped ? 3 : 1);
    }
    if (text::valid_length(decoded) != decoded.size()) return std::nullopt;
    return decoded;
}

Parameters::Parameters(const HttpRequest& request) {
    read_form(request.query);
    if (request.body.empty()) return;
    const std::string type = text::lowercase(request.field("content-type").value_or(""));
    if (type.starts_with("application/json")) {
        read_json(request.body);
    } else if (type.starts_with("multipart/")) {
        object("Send the body as application/x-www-form-urlencoded or as application/json.");
    } else {
        read_form(request.body);  // Also without a type, or as plain text, which is what fetch() calls a string.
    }
}

std::optional<std::string> Parameters::text(std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end() || found->second.empty()) return std::nullopt;
    return found->second;
}

std::optional<bool> Parameters::flag(std::string_view name) {
    const std::string word = text::lowercase(text(name).value_or(""));
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    if (!word.empty()) expect(name, "true or false");
    return std::nullopt;
}

std::optional<std::int64_t> Parameters::thousandths(std::string_view name, int most) {
    constexpr std::size_t places = 3;
    const auto given = text(name);
    if (!given) return std::nullopt;
    const std::size_t point = std::min(given->find('.'), given->size());
    std::string fraction = given->substr(std::min(point + 1, given->size()));
    const bool is_digits = fraction.find_first_not_of("0123456789") == std::string::npos && *given != ".";
    fraction.resize(places, '0');
    const auto value = text::to_integer<std::uint32_t>(given->substr(0, point) + fraction);
    if (is_digits && value && *value <= std::int64_t{most} * 1000) return *value;
    expect(name, fmt::format("a number from 0 to {}", most));
    return std::nullopt;
}

void Parameters::expect(std::string_view name, std::string_view what) {
    object(fmt::format("The parameter \"{}\" must be {}.", name, what));
}

void Parameters::object(std::string sentence) {
    if (!fault_) fault_ = std::move(sentence);
}

void Parameters::read_form(std::string_view form) {
    for (const std::string_view pair : text::split(form, "&")) {
        const std::size_t sign = std::min(pair.find('='), pair.size());
        auto name = form_decoded(pair.substr(0, sign));
        auto value = form_decoded(pair.substr(std::min(sign + 1, pair.size())));
        if (!name || !value) return object("A parameter is not UTF-8.");
        set(std::move(*name), std::move(*value));
    }
}

void Parameters::read_json(std::string_view body) {
    const auto value = json::parse(body);
    if (!value) return object(value.error().message);
    if (value->is_object()) return add_members(*value, "", *this);
    if (!value->is_null()) object("A JSON body must be an object.");
}

std::optional<std::int64_t> Parameters::whole_number(std::string_view name, std::int64_t least, std::int64_t most) {
    const auto given = text(name);
    if (!given) return std::nullopt;
    // Languages with one type of number write 180.0.
    const auto value =
        text::to_integer<std::int64_t>(given->ends_with(".0") ? given->substr(0, given->size() - 2) : *given);
    if (value && *value >= least && *value <= most) return value;
    expect(name, fmt::format("a whole number from {} to {}", least, most));
    return std::nullopt;
}

}  // namespace chess::server
