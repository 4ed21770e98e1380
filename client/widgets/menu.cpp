#include "client/widgets/menu.hpp"

#include <algorithm>

namespace chess::client {
namespace {

void draw_item(Canvas& canvas, Rect row, const MenuItem& item, bool selected, const Appearance& look) {
    const Style style = selected ? look.palette().highlight : Style{};
    canvas.fill(row, ' ', style);
    const Line label{{(selected ? " > " : "   ") + item.label, style}};
    const bool arrows = item.adjust && selected;
    const Line detail{
        {arrows ? "< " + item.detail + " > " : item.detail + "   ", selected || item.adjust ? style : faint}};
    // A value matters more than its label, and a label more than a remark.
    const int detail_width = std::min(width_of(detail), row.width * 2 / 3);
    const bool both_fit = width_of(label) + 1 + detail_width <= row.width;
    if (!both_fit && !item.adjust && !item.needs_detail) return canvas.write(row, label);
    canvas.write({row.x, row.y, row.width - detail_width - 1, 1}, label);
    canvas.write({row.right() - detail_width, row.y, detail_width, 1}, detail);
}

}  // namespace

void add_group(Menu& menu, Menu group) {
    if (!group.empty()) group.front().starts_group = !menu.empty();
    std::ranges::move(group, std::back_inserter(menu));
}

int height_of(const Menu& menu) {
    return static_cast<int>(std::ssize(menu) + std::ranges::count(menu, true, &MenuItem::starts_group));
}

void draw_menu(Canvas& canvas, Rect area, const Menu& menu, std::size_t selected, const Appearance& look) {
    const bool spaced = height_of(menu) <= area.height;
    selected = std::min(selected, menu.size() - 1);
    int row = std::min(0, area.height - 1 - static_cast<int>(selected));
    for (std::size_t i = 0; i < menu.size(); ++i, ++row) {
        if (spaced && menu[i].starts_group) ++row;
        if (row < 0 || row >= area.height) continue;
        draw_item(canvas, area.row(row), menu[i], i == selected, look);
        canvas.add_target(area.row(row), Row{i});
    }
}

}  // namespace chess::client
