#include "client/controller/settings_mode.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/controller/cycle.hpp"

namespace chess::client {

void SettingsMode::on_action(Action action) {
    if (action == Action::cancel || action == Action::leave || action == Action::settings) {
        model().settings_row.reset();
    } else {
        MenuMode::on_action(action);
    }
}

void SettingsMode::choose(const MenuItem& item) {
    if (item.adjustable) return adjust(item, 1);
    model()
        .prompt.emplace(Prompt{.purpose = Prompt::Purpose::setting, .setting = item.setting})
        .line.insert(item.setting->get(model().settings));
}

void SettingsMode::adjust(const MenuItem& item, int direction) {
    const auto& choices = item.setting->choices;
    if (choices.empty()) return;
    const auto index = static_cast<std::size_t>(std::ranges::find(choices, item.detail) - choices.begin());
    change_setting(context(), *item.setting, choices[stepped(index, direction, choices.size())]);
}

bool change_setting(Context& context, const SettingField& field, const std::string& value) {
    const auto expected = field.set(context.model().settings, value);
    if (expected) context.warn(fmt::format("For {}, give {}.", field.key, *expected));
    return !expected;
}

}  // namespace chess::client
