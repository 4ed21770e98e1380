#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/model/model.hpp"

namespace chess::client {

struct MenuItem {
    enum class Id : std::uint8_t { play, create, join, watch, game, pace, variant, seat, settings, setting, quit };

    Id id;
    std::string label;
    std::string detail;
    bool adjustable = false;  ///< Left and right change the detail.
    bool starts_group = false;
    proto::GameCode game;
    const SettingField* setting = nullptr;
};

std::vector<MenuItem> home_menu(const Model& model);
std::vector<MenuItem> settings_menu(const Settings& settings);

/// Such as "5+3 blitz, Chess960".
std::string describe(const proto::Seek& kind);

}  // namespace chess::client
