#pragma once

#include "client/controller/menu_mode.hpp"

namespace chess::client {

class SettingsMode final : public MenuMode {
public:
    SettingsMode(Context& context, std::size_t& row)
        : MenuMode(context, settings_menu(context.model().settings), row) {}
    void on_action(Action action) override;

private:
    void choose(const MenuItem& item) override;
    void adjust(const MenuItem& item, int direction) override;
};

/// Returns false, and tells the player, if the value will not do.
bool change_setting(Context& context, const SettingField& field, const std::string& value);

}  // namespace chess::client
