#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "client/model/input/key.hpp"

namespace chess::client {

/// Text being typed, with the usual editing keys.
class LineEditor {
public:
    static constexpr std::size_t longest = 200;  ///< In characters; more are not taken.

    LineEditor() = default;
    explicit LineEditor(std::size_t capacity) : capacity_(capacity) {}

    /// Does nothing with a key that does not edit.
    void edit(Key key);

    /// Line breaks and other control characters become spaces.
    void insert(std::string_view utf8);
    void replace(std::string_view utf8);

    /// Inserts a blank line. No other way gives the text a line break.
    void break_paragraph();

    const std::u32string& characters() const { return text_; }
    std::size_t caret() const { return caret_; }
    void set_caret(std::size_t place) { caret_ = std::min(place, text_.size()); }

    bool empty() const { return text_.empty(); }
    std::string text() const;
    std::string before_caret() const;

private:
    void erase_back_to(std::size_t position);
    std::size_t word_start() const;

    std::size_t capacity_ = longest;
    std::u32string text_;
    std::size_t caret_ = 0;
};

}  // namespace chess::client
