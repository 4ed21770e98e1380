#pragma once

#include <filesystem>
#include <string>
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

/// The entries in the order of their lines. Tables are refused. This is the one place that includes toml++.
Result<std::vector<TomlEntry>, TomlError> read_toml(const std::filesystem::path& file);

}  // namespace chess::cli
