#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "client/model/key.hpp"

namespace chess::client {

/// One line of text being typed, with the usual editing keys.
class LineEditor {
public:
    static constexpr std::size_t longest = 200;  ///< In characters; more are not taken.

    /// Does nothing with a key that does not edit.
    void edit(Key key);

    /// Line breaks and other control characters become spaces.
    void insert(std::string_view utf8);
    void replace(std::string_view utf8);

    bool empty() const { return text_.empty(); }
    std::string text() const;
    std::string before_caret() const;

private:
    void erase_back_to(std::size_t position);
    std::size_t word_start() const;

    std::u32string text_;
    std::size_t caret_ = 0;
};

}  // namespace chess::client
