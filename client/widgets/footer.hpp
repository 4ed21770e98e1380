#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/model/input/line_editor.hpp"
#include "client/widgets/canvas/canvas.hpp"
#include "client/widgets/layout.hpp"

namespace chess::client {

/// A key, or several, and what it does here.
struct KeyHint {
    KeyHint(Key key, std::string does) : keys(label_of(key)), meaning(std::move(does)), on_click(key) {}
    KeyHint(char letter, std::string does) : KeyHint(key(static_cast<char32_t>(letter)), std::move(does)) {}
    KeyHint(const char* names, std::string does) : keys(names), meaning(std::move(does)) {}

    std::string keys;
    std::string meaning;
    std::optional<Key> on_click;
};

/// The most useful first, since only those that fit are drawn.
using KeyHints = std::vector<KeyHint>;

void draw_hints(Canvas& canvas, Rect row, const KeyHints& hints);

/// A long message grows upwards, so that its cause is never cut off. Returns the rows that it took.
int draw_message(Canvas& canvas, Rect row, const std::string& text, const Style& style);

/// A line being typed, with the terminal's cursor at its caret.
void draw_prompt(Canvas& canvas, Rect row, const std::string& label, const LineEditor& line);

/// The last two rows of a screen that has no board.
Footer footer_of(Rect page);

}  // namespace chess::client
