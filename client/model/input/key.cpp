#include "client/model/input/key.hpp"

#include <array>

#include "common/base/text.hpp"

namespace chess::client {

std::optional<char32_t> character_of(Key key) {
    const auto character = static_cast<char32_t>(key);
    return key < Key::up && text::is_printable(character) ? std::optional(character) : std::nullopt;
}

std::string label_of(Key key) {
    constexpr std::array names{"Up",        "Down",      "Left", "Right", "Enter", "Esc",  "Tab",
                               "Shift-Tab", "Backspace", "Del",  "Home",  "End",   "PgUp", "PgDn"};
    const auto code = static_cast<char32_t>(key);
    if (key >= Key::up) return names.at(code - static_cast<char32_t>(Key::up));
    return code == ' ' ? "Space" : text::encode({&code, 1});
}

}  // namespace chess::client
