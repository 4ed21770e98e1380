#include "client/widgets/canvas/pixels.hpp"

namespace chess::client {

Pixels::Pixels(Size cells) : cells_(cells), inks_(index_of(0, cells.height * 2)) {}

void Pixels::fill(Rect area, Ink ink) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) inks_.at(index_of(x, y)) = ink;
    }
}

void Pixels::draw(Canvas& canvas, Point corner) const {
    for (int row = 0; row < cells_.height; ++row) {
        for (int x = 0; x < cells_.width; ++x) {
            const Ink upper = inks_[index_of(x, row * 2)];
            const Ink lower = inks_[index_of(x, row * 2 + 1)];
            const Point cell{.x = corner.x + x, .y = corner.y + row};
            if (upper == lower) {
                canvas.put(cell, ' ', {.background = upper});
            } else if (lower) {
                canvas.put(cell, U'▄', {.foreground = lower, .background = upper});
            } else {
                canvas.put(cell, U'▀', {.foreground = upper});
            }
        }
    }
}

}  // namespace chess::client
