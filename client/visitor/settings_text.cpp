#include "client/visitor/settings_text.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::client {

std::string portable_settings_text(const Settings& settings) {
    std::string lines;
    for (const SettingField& field : setting_fields()) {
        if (field.is_portable()) lines += fmt::format("{} {}\n", field.key, field.get(settings));
    }
    return lines;
}

void apply_portable_settings(std::string_view saved, Settings& settings) {
    for (const std::string_view line : text::split(saved, "\n")) {
        const auto words = text::split(line);
        const SettingField* field = words.size() == 2 ? find_setting(words[0]) : nullptr;
        if (field != nullptr && field->is_portable()) field->set(settings, std::string(words[1]));
    }
}

}  // namespace chess::client
