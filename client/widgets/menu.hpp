#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// A row of a menu, with what choosing it does.
struct MenuItem {
    std::string label;
    std::string detail;
    std::function<void()> choose;     ///< Without this, choosing the row adjusts it.
    std::function<void(int)> adjust;  ///< For Left and Right, as -1 and 1.
    bool starts_group = false;
    std::optional<proto::GameCode> game;  ///< The one that the row stands for.
    bool needs_detail = false;            ///< Where both do not fit, the label is cut and the detail stays.
};

using Menu = std::vector<MenuItem>;

/// Appends the rows, set off from any before them.
void add_group(Menu& menu, Menu group);

/// The rows that the menu takes with a blank one between its groups.
int height_of(const Menu& menu);

/// In an area that is too short, it drops the blank rows and then scrolls.
void draw_menu(Canvas& canvas, Rect area, const Menu& menu, std::size_t selected, const Appearance& look);

}  // namespace chess::client
