#include "client/widgets/chat_view.hpp"

#include <algorithm>
#include <utility>

namespace chess::client {

int draw_chat(Canvas& canvas, Rect area, const std::vector<std::string>& chat) {
    std::vector<std::string> lines;
    for (const std::string& said : chat) {
        // Later lines are set in, so that one cannot pass for someone else's.
        for (bool first = true; const std::string& line : wrap(said, area.width - 2))
            lines.push_back((std::exchange(first, false) ? "" : "  ") + line);
    }
    const int shown = std::min(static_cast<int>(lines.size()), area.height);
    for (int row = area.height - 1; row >= area.height - shown; --row) {
        canvas.write(area.row(row), {{lines.back(), {}}});
        lines.pop_back();
    }
    return shown;
}

}  // namespace chess::client
