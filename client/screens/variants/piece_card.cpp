#include "client/screens/variants/piece_card.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "client/model/wording/variant_text.hpp"
#include "common/variants/move_diagram.hpp"

namespace chess::client {
namespace {

constexpr int card_gap = 2;

constexpr std::array<std::pair<char, const char*>, 4> legend{{{MoveDiagram::moves_or_captures, "moves or captures"},
                                                              {MoveDiagram::only_moves, "only moves"},
                                                              {MoveDiagram::only_captures, "only captures"},
                                                              {MoveDiagram::other_piece, "any other piece"}}};

}  // namespace

PieceCard::PieceCard(const Piece& piece, int width, const Appearance& look)
    : piece_(piece), look_(look), square_width_(width >= 56 ? 3 : 2), diagram_(MoveDiagram::of(piece)) {
    const std::string glyph = look.in_text(piece);
    const bool is_its_letter = glyph == std::string(1, piece.letter());
    lines_.push_back({{is_its_letter ? "" : glyph + " ", {}}, {name_and_letter(piece), strong}});
    for (std::string& line : wrap(piece.description(), width - diagram_width() - card_gap))
        lines_.push_back({{std::move(line), {}}});
    lines_.emplace_back();
    for (const auto& entry : legend) {
        const auto has_it = [&](const std::string& row) { return row.find(entry.first) != std::string::npos; };
        if (std::ranges::none_of(diagram_, has_it)) continue;
        const char32_t character = mark_for(entry.first, {}).character;
        lines_.push_back({{text::encode({&character, 1}) + " ", {}}, {entry.second, faint}});
    }
}

int PieceCard::height() const {
    return std::max(static_cast<int>(lines_.size()), board::side_length);
}

void PieceCard::draw(Canvas& canvas, Rect area) const {
    draw_diagram(canvas, area);
    const int indent = diagram_width() + card_gap;
    for (int y = 0; y < std::min(area.height, static_cast<int>(lines_.size())); ++y)
        canvas.write({area.x + indent, area.y + y, area.width - indent, 1}, lines_[static_cast<std::size_t>(y)]);
}

PieceCard::Mark PieceCard::mark_for(char sign, Ink background) const {
    const Palette& palette = look_.palette();
    const Style style = palette.mark_on(background);
    switch (sign) {
        case MoveDiagram::the_piece: return {look_.on_board(piece_), palette.piece_on(Color::white, background)};
        case MoveDiagram::other_piece:
            return {look_.on_board(*orthodox_pieces().infantry(Color::black)),
                    palette.piece_on(Color::black, background)};
        case MoveDiagram::moves_or_captures: return {look_.either(U'•', '*'), style};
        case MoveDiagram::only_moves: return {'o', style};
        case MoveDiagram::only_captures: return {look_.either(U'×', 'x'), style};
        default: return {background ? U' ' : U'.', {.background = background, .dim = true}};
    }
}

void PieceCard::draw_diagram(Canvas& canvas, Rect area) const {
    const Palette& palette = look_.palette();
    for (const Square square : SquareSet::all()) {
        const int y = board::side_length - 1 - square.rank();
        if (y >= area.height) continue;
        const char sign = diagram_[static_cast<std::size_t>(y)][static_cast<std::size_t>(square.file())];
        const bool is_reached =
            sign != MoveDiagram::nothing && sign != MoveDiagram::the_piece && sign != MoveDiagram::other_piece;
        const Shades& shades = is_reached ? palette.last_move : palette.square;
        const Ink background = square.is_light() ? shades.light : shades.dark;
        const Rect cells{area.x + square.file() * square_width_, area.y + y, square_width_, 1};
        const Mark mark = mark_for(sign, background);
        canvas.fill(cells, ' ', {.background = background});
        canvas.put({cells.x + (square_width_ - 1) / 2, cells.y}, mark.character, mark.style);
    }
}

}  // namespace chess::client
