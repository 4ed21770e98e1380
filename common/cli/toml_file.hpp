#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/base/result.hpp"

namespace chess::cli {

/// One key of a flat TOML file, with its value, or an array's values, as text.
struct TomlEntry {
    std::string key;
    std::vector<std::string> values;
    int line = 0;
};

struct TomlError {
    std::string message;  ///< Names the file and the line.
};

/// A file's text. A no-break space, as pasted from a web page, is a space unless it is in a string or a comment.
std::string toml_text(std::string_view bytes);

/// The entries in the order of their lines. Tables are refused.
Result<std::vector<TomlEntry>, TomlError> read_toml(const std::filesystem::path& file);

using TomlValue = std::variant<bool, std::string>;

/// Sets one key, making the file if need be. All else stays as it is: comments, order and line ends. An underscore in
/// the file's key may stand for a hyphen. A file in another encoding becomes UTF-8.
std::optional<TomlError> write_toml(const std::filesystem::path& file, std::string_view key, const TomlValue& value);

}  // namespace chess::cli
