#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace chess {

/// The value of an environment variable. One that is empty counts as not set.
std::optional<std::string> environment(const std::string& name);

/// Whether the variable is there at all, even if empty.
bool is_in_environment(const std::string& name);

/// The project's folders under the XDG base directories. They may not exist yet. Nothing if there is no home.
std::optional<std::filesystem::path> config_folder();
std::optional<std::filesystem::path> data_folder();
std::optional<std::filesystem::path> state_folder();

/// For a path that no shell has seen: a leading "~/" becomes the home folder.
std::filesystem::path with_home(const std::string& path);

/// Each connection is an open file, and the usual soft limit is 1,024.
void allow_all_open_files();

}  // namespace chess
