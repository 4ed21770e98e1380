#pragma once

#include <optional>
#include <string>

namespace chess::client {

/// A key press: a character, or one of the named keys, which lie beyond Unicode.
enum class Key : char32_t {  // NOLINT(performance-enum-size): any character is a value.
    up = 0x110000,
    down,
    left,
    right,
    enter,
    escape,
    tab,
    back_tab,
    backspace,
    del,
    home,
    end,
    page_up,
    page_down,
};

constexpr Key key(char32_t character) {
    return static_cast<Key>(character);
}
constexpr Key control(char letter) {
    return key(static_cast<char32_t>(letter - 'a' + 1));
}

/// The character that the key types, if it types one.
std::optional<char32_t> character_of(Key key);

/// As on the help screen: "Enter", "Space", "q".
std::string label_of(Key key);

}  // namespace chess::client
