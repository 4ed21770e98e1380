#include "client/screens/review/move_text_view.hpp"

#include "client/screens/review/review_text.hpp"
#include "common/base/text.hpp"

namespace chess::client {
namespace {

using pgn::Phrase;

struct PlacedWord {
    Line spans;
    Point at;
    std::optional<Review::Id> move;
};

/// Sets a game's text in lines. A variation of the main line starts a line of its own, and is set in.
class Typesetter {
public:
    Typesetter(const Review& review, const Appearance& look, int width) : review_(review), look_(look), width_(width) {
        for (const Phrase& phrase : review.phrases()) add(phrase);
    }

    const std::vector<PlacedWord>& words() const { return words_; }
    int current_row() const { return current_row_; }
    int rows() const { return words_.empty() ? 0 : words_.back().at.y + 1; }

private:
    void add(const Phrase& phrase) {
        indent_ = std::min(phrase.depth, 1);
        switch (phrase.kind) {
            case Phrase::Kind::open:
                if (phrase.depth == 1) break_line();
                place({{"(", faint}});
                --next_.x;
                break;
            case Phrase::Kind::close:
                next_.x = std::max(next_.x - 1, 0);
                place({{")", faint}});
                if (phrase.depth == 1) break_line();
                break;
            case Phrase::Kind::comment: add_comment(phrase.text); break;
            case Phrase::Kind::move: add_move(phrase); break;
        }
    }

    void add_comment(std::string_view comment) {
        for (bool is_first = true; const std::string_view paragraph : text::split(comment, "\n")) {
            if (!std::exchange(is_first, false)) break_line();
            for (const std::string_view word : text::split(paragraph)) {
                for (std::string& part : wrap(std::string(word), width_ - 1)) place({{std::move(part), faint}});
            }
        }
    }

    void add_move(const Phrase& move) {
        Line spans{{move.text, style_of(move)}};
        for (const pgn::Nag mark : marks_on(review_, move.node))
            spans.push_back(
                {mark_text(mark), pgn::judges_the_move(mark) ? style_of_mark(mark, look_) : style_of(move)});
        place(std::move(spans), move.node);
    }

    Style style_of(const Phrase& move) const {
        if (move.node == review_.current()) return look_.palette().highlight;
        return move.depth == 0 ? strong : Style{};
    }

    void place(Line spans, std::optional<Review::Id> move = std::nullopt) {
        const int width = width_of(spans);
        if (next_.x + width > width_) break_line();
        next_.x = std::max(next_.x, indent_);
        if (move == review_.current()) current_row_ = next_.y;
        words_.push_back({std::move(spans), next_, move});
        next_.x += width + 1;
    }

    void break_line() {
        if (next_.x > 0) next_ = {0, next_.y + 1};
    }

    const Review& review_;
    const Appearance& look_;
    int width_;
    int indent_ = 0;
    int current_row_ = 0;
    Point next_;
    std::vector<PlacedWord> words_;
};

}  // namespace

Style style_of_mark(pgn::Nag mark, const Appearance& look) {
    struct Inks {
        std::uint8_t full;
        std::uint8_t basic;
    };
    // In the order of the marks: ! ? !! ?? !? ?!
    constexpr std::array<Inks, 6> backgrounds{{{28, 2}, {166, 3}, {30, 2}, {160, 1}, {91, 5}, {26, 6}}};
    if (look.colors() == ColorDepth::none) return strong;
    const Inks inks = backgrounds.at(static_cast<std::size_t>(mark) - 1);
    return look.palette().mark_on(look.colors() == ColorDepth::full ? inks.full : inks.basic);
}

void draw_move_text(Canvas& canvas, Rect area, const Review& review, const Appearance& look) {
    const Typesetter setting(review, look, area.width);
    // The current move stands high, since its comment follows it.
    const int first = std::clamp(setting.current_row() - area.height / 4, 0, std::max(setting.rows() - area.height, 0));
    for (const PlacedWord& word : setting.words()) {
        if (word.at.y < first || word.at.y >= first + area.height) continue;
        const Rect cells{area.x + word.at.x, area.y + word.at.y - first,
                         std::min(width_of(word.spans), area.width - word.at.x), 1};
        canvas.write(cells, word.spans);
        if (word.move) canvas.add_target(cells, Ply{static_cast<int>(*word.move)});
    }
}

}  // namespace chess::client
