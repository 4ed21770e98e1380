#include "client/widgets/box.hpp"

#include <algorithm>

namespace chess::client {

Rect draw_box(Canvas& canvas, Rect over, const std::string& title, Size content, const Appearance& look) {
    const Size screen = canvas.size();
    Rect frame =
        over.centered({std::min(content.width + 4, screen.width), std::min(content.height + 2, screen.height)});
    frame.x = std::clamp(frame.x, 0, screen.width - frame.width);
    frame.y = std::clamp(frame.y, 0, screen.height - frame.height);
    canvas.fill(frame, look.either(U'─', '-'));
    canvas.fill(frame.inset(0, 1), look.either(U'│', '|'));
    canvas.fill(frame.inset(1, 1), ' ');
    canvas.add_target(frame, {});
    canvas.put({frame.x, frame.y}, look.either(U'┌', '+'), {});
    canvas.put({frame.right() - 1, frame.y}, look.either(U'┐', '+'), {});
    canvas.put({frame.x, frame.bottom() - 1}, look.either(U'└', '+'), {});
    canvas.put({frame.right() - 1, frame.bottom() - 1}, look.either(U'┘', '+'), {});
    if (!title.empty()) canvas.write(frame.row(0), {{" " + title + " ", strong}}, Align::center);
    return frame.inset(2, 1);
}

}  // namespace chess::client
