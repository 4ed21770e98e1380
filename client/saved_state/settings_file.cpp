#include "client/saved_state/settings_file.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/cli/toml_file.hpp"

namespace chess::client {
namespace {

std::optional<std::string> take(const cli::TomlEntry& entry, Settings& settings) {
    const SettingField* field = find_setting(entry.key);
    if (field == nullptr) return "there is no setting " + text::quoted(entry.key);
    const auto expected = entry.values.size() == 1 ? field->set(settings, entry.values.front()) : "one value";
    return expected ? std::optional(fmt::format("{} must be {}", entry.key, *expected)) : std::nullopt;
}

}  // namespace

SettingsFile::SettingsFile(std::optional<std::filesystem::path> path) : path_(std::move(path)) {
    if (std::error_code ignored; !path_ || !std::filesystem::exists(*path_, ignored)) return;
    const auto entries = cli::read_toml(*path_);
    if (!entries) {
        mistake_ = entries.error().message;
        return;
    }
    for (const cli::TomlEntry& entry : *entries) {
        if (const auto wrong = take(entry, settings_); wrong && !mistake_) {
            mistake_ = fmt::format("{}, line {}: {}", path_->string(), entry.line, *wrong);
        }
    }
}

std::optional<std::string> SettingsFile::save(const Settings& settings) {
    const Settings before = std::exchange(settings_, settings);
    if (before == settings) return std::nullopt;
    if (!path_) return "HOME is not set";
    // It may have been edited, or mended, since it was read.
    if (mistake_ = SettingsFile(path_).mistake_; mistake_) return mistake_;
    for (const SettingField& field : setting_fields()) {
        const std::string value = field.get(settings);
        if (value == field.get(before)) continue;
        if (const auto error =
                cli::write_toml(*path_, field.key, field.is_switch ? cli::TomlValue(value == "on") : value))
            return error->message;
    }
    return std::nullopt;
}

}  // namespace chess::client
