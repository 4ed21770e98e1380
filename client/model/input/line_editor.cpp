#include "client/model/input/line_editor.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace chess::client {

void LineEditor::edit(Key key) {
    const std::size_t previous = caret_ - std::min<std::size_t>(caret_, 1);
    if (const auto character = character_of(key)) {
        insert(text::encode({&*character, 1}));
    } else if (key == Key::left) {
        caret_ = previous;
    } else if (key == Key::right) {
        caret_ = std::min(caret_ + 1, text_.size());
    } else if (key == Key::home || key == control('a')) {
        caret_ = 0;
    } else if (key == Key::end || key == control('e')) {
        caret_ = text_.size();
    } else if (key == Key::backspace) {
        erase_back_to(previous);
    } else if (key == Key::del) {
        text_.erase(caret_, 1);
    } else if (key == control('u')) {
        erase_back_to(0);
    } else if (key == control('w')) {
        erase_back_to(word_start());
    } else if (key == control('k')) {
        text_.erase(caret_);
    }
}

void LineEditor::insert(std::string_view utf8) {
    for (const char32_t character : text::decode(utf8).substr(0, capacity_ - text_.size())) {
        text_.insert(caret_++, 1, text::is_printable(character) ? character : U' ');
    }
}

void LineEditor::replace(std::string_view utf8) {
    *this = LineEditor(capacity_);
    insert(utf8);
}

void LineEditor::break_paragraph() {
    constexpr std::u32string_view blank_line = U"\n\n";
    if (text_.size() + blank_line.size() > capacity_) return;
    text_.insert(caret_, blank_line);
    caret_ += blank_line.size();
}

std::string LineEditor::text() const {
    return text::encode(text_);
}
std::string LineEditor::before_caret() const {
    return text::encode(text_.substr(0, caret_));
}

void LineEditor::erase_back_to(std::size_t position) {
    text_.erase(position, caret_ - position);
    caret_ = position;
}

std::size_t LineEditor::word_start() const {
    std::size_t start = caret_;
    while (start > 0 && text_[start - 1] <= ' ') --start;
    while (start > 0 && text_[start - 1] > ' ') --start;
    return start;
}

}  // namespace chess::client
