#pragma once

namespace chess::client {

// All in cells, from the top left corner.

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

    /// One row, counted from the top of this rectangle.
    constexpr Rect row(int index) const { return {.x = x, .y = y + index, .width = width, .height = 1}; }
    constexpr Rect inset(int columns, int rows) const {
        return {.x = x + columns, .y = y + rows, .width = width - 2 * columns, .height = height - 2 * rows};
    }
    constexpr Rect centered(Size size) const {
        return {.x = x + (width - size.width) / 2,
                .y = y + (height - size.height) / 2,
                .width = size.width,
                .height = size.height};
    }
};

}  // namespace chess::client
