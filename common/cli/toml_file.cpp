#include "common/cli/toml_file.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "common/base/files.hpp"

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

}  // namespace

Result<std::vector<TomlEntry>, TomlError> read_toml(const std::filesystem::path& file) {
    const auto mistake = [&](const toml::source_region& where, std::string_view what) {
        return TomlError{fmt::format("{}, line {}: {}", file.string(), where.begin.line, what)};
    };
    try {
        const auto content = files::read_small(file);
        if (!content) return TomlError{fmt::format("there is no file {}", file.string())};
        if (content->find('\0') != std::string::npos) {
            return TomlError{fmt::format("{}, line 1: this is not UTF-8 text; save it as UTF-8", file.string())};
        }
        std::vector<TomlEntry> entries;
        for (const toml::table table = toml::parse(*content); const auto& [key, node] : table) {
            entries.push_back({.key = std::string(key.str()), .line = static_cast<int>(key.source().begin.line)});
            if (!add_values(node, entries.back().values)) {
                return mistake(key.source(), fmt::format("{} must be a plain value; there are no sections", key.str()));
            }
        }
        std::ranges::sort(entries, {}, &TomlEntry::line);
        return entries;
    } catch (const toml::parse_error& error) {
        return mistake(error.source(), error.description());
    } catch (const std::system_error& error) {
        return TomlError{error.what()};
    }
}

}  // namespace chess::cli
