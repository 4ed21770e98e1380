#pragma once

#include <string>
#include <vector>

#include "client/widgets/canvas/appearance.hpp"
#include "client/widgets/canvas/canvas.hpp"

namespace chess::client {

/// An unusual piece, explained: a small board with its moves, and beside that its name, letter and description.
class PieceCard {
public:
    /// The piece is White's.
    PieceCard(const Piece& piece, int width, const Appearance& look);

    int height() const;

    /// Rows that the area lacks are left out.
    void draw(Canvas& canvas, Rect area) const;

private:
    struct Mark {
        char32_t character = ' ';
        Style style;
    };

    int diagram_width() const { return board::side_length * square_width_; }
    Mark mark_for(char sign, Ink background) const;
    void draw_diagram(Canvas& canvas, Rect area) const;

    const Piece& piece_;
    const Appearance& look_;
    int square_width_;
    std::vector<std::string> diagram_;
    std::vector<Line> lines_;
};

}  // namespace chess::client
