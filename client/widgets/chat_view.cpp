#include "client/widgets/chat_view.hpp"

#include <algorithm>
#include <iterator>

namespace chess::client {

std::vector<std::string> wrap_set_in(const std::string& words, int width) {
    std::vector<std::string> lines = wrap(words, width - 2);
    for (std::size_t i = 1; i < lines.size(); ++i) lines[i].insert(0, "  ");
    return lines;
}

int draw_chat(Canvas& canvas, Rect area, const std::vector<std::string>& chat) {
    std::vector<std::string> lines;
    for (const std::string& said : chat) std::ranges::move(wrap_set_in(said, area.width), std::back_inserter(lines));
    const int shown = std::min(static_cast<int>(lines.size()), area.height);
    for (int row = area.height - 1; row >= area.height - shown; --row) {
        canvas.write(area.row(row), {{lines.back(), {}}});
        lines.pop_back();
    }
    return shown;
}

}  // namespace chess::client
