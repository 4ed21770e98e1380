#include "common/cli/toml_file.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>
#include <fmt/format.h>
#include <toml++/toml.h>

#include "common/base/encoding.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace chess::cli {
namespace {

std::optional<std::string> text_of(const toml::node& node) {
    if (const auto* string = node.as_string()) return string->get();
    if (const auto* integer = node.as_integer()) return std::to_string(integer->get());
    if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
    if (const auto* boolean = node.as_boolean()) return boolean->get() ? "true" : "false";
    return std::nullopt;
}

/// Returns false if the node is not a plain value or an array of them.
bool add_values(const toml::node& node, std::vector<std::string>& values) {
    if (const auto* array = node.as_array()) {
        return std::ranges::all_of(*array, [&](const toml::node& element) { return add_values(element, values); });
    }
    const auto value = text_of(node);
    if (value) values.push_back(*value);
    return value.has_value();
}

/// The library counts lines and characters from 1, after any byte order mark.
std::size_t offset_of(const toml::source_position& position, std::string_view content) {
    std::size_t offset = content.size() - text::without_byte_order_mark(content).size();
    for (toml::source_index line = 1; line < position.line; ++line) offset = content.find('\n', offset) + 1;
    return offset + text::encode(text::decode(content.substr(offset)).substr(0, position.column - 1)).size();
}

std::string literal_of(const TomlValue& value) {
    std::ostringstream out;
    std::visit(
        [&](const auto& plain) {
            out << toml::toml_formatter(toml::value(plain), toml::format_flags::allow_unicode_strings);
        },
        value);
    return out.str();
}

std::string with_value(std::string content, std::string_view key, const std::string& literal) {
    for (const toml::table table = toml::parse(content); const auto& [name, node] : table) {
        if (text::as_key(name.str()) != key) continue;
        const std::size_t begin = offset_of(node.source().begin, content);
        return content.replace(begin, offset_of(node.source().end, content) - begin, literal);
    }
    const std::string_view line_end = content.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    return fmt::format("{}{}{} = {}{}", content, content.empty() || content.ends_with('\n') ? "" : line_end, key,
                       literal, line_end);
}

}  // namespace

std::string toml_text(std::string_view bytes) {
    std::u32string content = text::decode(text::from_file(bytes));
    char32_t closer = 0;
    for (std::size_t i = 0; i < content.size(); ++i) {
        char32_t& c = content[i];
        if (closer == '"' && c == '\\') ++i;
        if (closer == 0 && c == U'\u00A0') c = ' ';
        if (c == closer) {
            closer = 0;
        } else if (closer == 0 && (c == '"' || c == '\'' || c == '#')) {
            closer = c == '#' ? '\n' : c;
        }
    }
    return text::encode(content);
}

Result<std::vector<TomlEntry>, TomlError> read_toml(const std::filesystem::path& file) {
    const auto mistake = [&](const toml::source_region& where, std::string_view what) {
        return TomlError{fmt::format("{}, line {}: {}", file.string(), where.begin.line, what)};
    };
    try {
        const auto content = files::read_small(file);
        if (!content) return TomlError{fmt::format("there is no file {}", file.string())};

        std::vector<TomlEntry> entries;
        for (const toml::table table = toml::parse(toml_text(*content)); const auto& [key, node] : table) {
            entries.push_back({.key = std::string(key.str()), .line = static_cast<int>(key.source().begin.line)});
            if (!add_values(node, entries.back().values)) {
                return mistake(key.source(), fmt::format("{} must be a plain value; there are no sections", key.str()));
            }
        }
        std::ranges::sort(entries, {}, &TomlEntry::line);
        return entries;
    } catch (const toml::parse_error& error) {
        return mistake(error.source(), error.description());
    } catch (const std::runtime_error& error) {
        return TomlError{error.what()};
    }
}

std::optional<TomlError> write_toml(const std::filesystem::path& file, std::string_view key, const TomlValue& value) {
    try {
        const std::string edited = with_value(toml_text(files::read_small(file).value_or("")), key, literal_of(value));
        std::ignore = toml::parse(edited);  // What cannot be read back is not written.
        files::replace(file, edited);
        return std::nullopt;
    } catch (const std::runtime_error& error) {
        return TomlError{error.what()};
    }
}

}  // namespace chess::cli
