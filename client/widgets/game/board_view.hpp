#pragma once

#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"
#include "client/widgets/canvas/pixels.hpp"
#include "client/widgets/game/board_scene.hpp"
#include "client/widgets/game/pictures.hpp"
#include "client/widgets/layout.hpp"

namespace chess::client {

/// Draws squares, pieces, marks, coordinates and any trays. Each mark has a shape as well as a colour.
class BoardView {
public:
    BoardView(const BoardScene& scene, const Layout& layout, const Appearance& look)
        : scene_(scene), layout_(layout), look_(look) {}

    void draw(Canvas& canvas) const;

private:
    /// The characters on either side of a piece.
    struct Flanks {
        char32_t left;
        char32_t right;
    };

    /// The square's cells, if the board were not half a row down.
    Rect cells_of(Square square) const;
    Point center_of(Square square) const;
    Ink background_of(Square square) const;
    std::optional<Flanks> mark_of(Square square) const;

    std::optional<Picture> picture_on(Square square) const;
    bool is_goal(Square square) const { return scene_.position.variant().traits().goal.contains(square); }
    bool shows_explosion(Square square) const;
    bool has_room_for_large_dots() const { return layout_.pictures && layout_.square.height > 3; }

    void draw_squares(Canvas& canvas) const;
    void paint_square(Pixels& pixels, Square square) const;
    void draw_cursor(Canvas& canvas, Square square) const;
    void draw_content(Canvas& canvas, Square square) const;
    void draw_marks(Canvas& canvas, Square square) const;
    void draw_coordinates(Canvas& canvas) const;

    const BoardScene& scene_;
    const Layout& layout_;
    const Appearance& look_;
};

}  // namespace chess::client
