#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/model/model.hpp"

namespace chess::client {

struct MenuItem {
    enum class Id : std::uint8_t {
        command,
        play,
        join,
        watch,
        list,
        entry,
        next_page,
        first_page,
        pace,
        variant,
        seat,
        rated,
        computer,
        setting
    };

    Id id = Id::command;
    std::string label;
    std::string detail;
    bool adjustable = false;  ///< Left and right change the detail.
    bool starts_group = false;
    std::string command;  ///< What choosing it does, if its id is `command`.
    proto::GameCode game;
    const SettingField* setting = nullptr;
};

std::vector<MenuItem> home_menu(const Model& model);
/// The choice of list, then a row for each entry, then the ways to other pages.
std::vector<MenuItem> lobby_menu(const proto::LobbyPage& page);
std::vector<MenuItem> settings_menu(const Settings& settings);

/// Such as "5+3 blitz, Chess960, rated".
std::string describe(const proto::Seek& kind);

}  // namespace chess::client
