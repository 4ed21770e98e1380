#include "client/core/dialogs/text_dialog.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/core/context.hpp"
#include "client/widgets/box.hpp"
#include "common/pgn/token_parsing.hpp"

namespace chess::client {
namespace {

/// With its frame, the box is as wide as the panel beside a board.
constexpr int text_columns = 28;

/// Where each row of the wrapped text starts. A row keeps the space or the line break that ends it.
std::vector<std::size_t> row_starts(std::u32string_view characters) {
    std::vector<std::size_t> starts{0};
    std::size_t word = 0;
    int columns = 0;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        const char32_t character = characters[i];
        columns += text::width(character);
        if (character == ' ' || character == '\n') word = i + 1;
        if (character != '\n' && columns < text_columns) continue;
        if (word <= starts.back()) word = i + 1;
        starts.push_back(word);
        columns = text::width(text::encode(characters.substr(word, i + 1 - word)));
    }
    return starts;
}

int row_of(const std::vector<std::size_t>& starts, std::size_t place) {
    return static_cast<int>(std::ranges::upper_bound(starts, place) - starts.begin()) - 1;
}

}  // namespace

TextDialog::TextDialog(Context& context, std::string title, std::string_view content, OnChange on_change)
    : Dialog(context, Scope::screen), title_(std::move(title)), on_change_(std::move(on_change)) {
    insert_paragraphs(content);
}

void TextDialog::draw(Canvas& canvas, const Frame& frame, const Appearance& look) const {
    const std::u32string_view characters = text_.characters();
    const std::vector<std::size_t> starts = row_starts(characters);
    const Rect& board = frame.dialog_area;
    const Rect beside{board.right() + 2, board.y, text_columns + 4, board.height};
    const Rect inside = draw_box(canvas, beside, title_, {text_columns, board.height - 2}, look);
    const int caret_row = row_of(starts, text_.caret());
    const int first = std::max(caret_row + 1 - inside.height, 0);
    for (int row = first; row < std::min(first + inside.height, static_cast<int>(starts.size())); ++row) {
        const auto index = static_cast<std::size_t>(row);
        const std::size_t end = index + 1 < starts.size() ? starts[index + 1] : characters.size();
        std::u32string_view shown = characters.substr(starts[index], end - starts[index]);
        if (shown.ends_with('\n')) shown.remove_suffix(1);
        canvas.write(inside.row(row - first), {{text::encode(shown), {}}});
        if (row != caret_row) continue;
        const int column = text::width(text::encode(shown.substr(0, text_.caret() - starts[index])));
        canvas.set_caret(Point{inside.x + column, inside.y + row - first});
    }
}

KeyHints TextDialog::hints() const {
    return {{Key::enter, "done"}, {Key::tab, "new paragraph"}, {"Arrows", "move"}, {"Ctrl-U", "erase to here"}};
}

void TextDialog::on_key(Key pressed) {
    if (pressed == Key::enter || pressed == Key::escape) return context().screens().close_dialog();
    if (pressed == Key::up || pressed == Key::down) return move_by_row(pressed == Key::up ? -1 : 1);
    if (pressed == Key::tab) return change([this] { text_.break_paragraph(); });
    change([&] { text_.edit(pressed); });
}

void TextDialog::on_paste(const std::string& pasted) {
    change([&] { insert_paragraphs(pasted); });
}

std::string TextDialog::question() const {
    return title_ + ": type a line for each paragraph, and then a full stop alone.";
}

void TextDialog::on_line(const std::string& line) {
    if (line == "." || (line == "cancel" && !has_lines_)) return context().screens().close_dialog();
    change([&] {
        if (std::exchange(has_lines_, true)) {
            text_.break_paragraph();
            text_.insert(line);
        } else {
            text_.replace(line);
        }
    });
}

void TextDialog::insert_paragraphs(std::string_view content) {
    std::string tidy;
    pgn::append_comment(tidy, content);
    for (bool is_first = true; const std::string_view paragraph : text::split(tidy, "\n")) {
        if (!std::exchange(is_first, false)) text_.break_paragraph();
        text_.insert(paragraph);
    }
}

void TextDialog::move_by_row(int direction) {
    std::vector<std::size_t> starts = row_starts(text_.characters());
    const int row = row_of(starts, text_.caret());
    if (row + direction < 0 || row + direction >= std::ssize(starts)) return;
    const std::size_t column = text_.caret() - starts[static_cast<std::size_t>(row)];
    starts.push_back(text_.characters().size() + 1);
    const auto next = starts.begin() + row + direction;
    text_.set_caret(std::min(next[0] + column, next[1] - 1));
}

void TextDialog::change(const std::function<void()>& edit) {
    const std::u32string before = text_.characters();
    edit();
    if (text_.characters().size() >= longest)
        context().warn(fmt::format("This is full: it takes {} characters.", longest));
    if (text_.characters() != before) on_change_(text_.text());
}

}  // namespace chess::client
