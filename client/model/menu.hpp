#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/model/model.hpp"

namespace chess::client {

struct MenuItem {
    enum class Id : std::uint8_t { play, create, join, watch, variant, seat, quit };

    Id id;
    std::string label;
    std::string detail;
    bool adjustable = false;  ///< Left and right change the detail.
    bool starts_group = false;
};

std::vector<MenuItem> home_menu(const Model& model);

/// Such as "Chess960".
std::string describe(const proto::Seek& kind);

}  // namespace chess::client
