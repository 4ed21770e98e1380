#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/model/settings.hpp"

namespace chess::client {

/// The player's settings, in a TOML file that they may also edit by hand.
class SettingsFile {
public:
    /// Reads what it can. A missing file gives the defaults, and so does having no path.
    explicit SettingsFile(std::optional<std::filesystem::path> path);

    const Settings& settings() const { return settings_; }

    /// The first mistake in the file, with its line.
    const std::optional<std::string>& mistake() const { return mistake_; }

    /// Writes the values that have changed, and leaves the rest of the file as it is. A file with a mistake in it is
    /// never written. Returns why nothing was saved, if so.
    std::optional<std::string> save(const Settings& settings);

private:
    std::optional<std::filesystem::path> path_;
    Settings settings_;
    std::optional<std::string> mistake_;
};

}  // namespace chess::client
