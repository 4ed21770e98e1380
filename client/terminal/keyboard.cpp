#include "client/terminal/keyboard.hpp"

#include <array>
#include <string>
#include <utility>

#include "client/terminal/curses.hpp"

namespace chess::client {
namespace {

constexpr int escape_delay_ms = 25;

std::optional<Key> function_key(wint_t code) {
    switch (code) {
        case KEY_UP: return Key::up;
        case KEY_DOWN: return Key::down;
        case KEY_LEFT: return Key::left;
        case KEY_RIGHT: return Key::right;
        case KEY_ENTER: return Key::enter;
        case KEY_BTAB: return Key::back_tab;
        case KEY_BACKSPACE: return Key::backspace;
        case KEY_DC: return Key::del;
        case KEY_HOME: return Key::home;
        case KEY_END: return Key::end;
        case KEY_PPAGE: return Key::page_up;
        case KEY_NPAGE: return Key::page_down;
        default: return std::nullopt;
    }
}

Key character_key(wint_t code) {
    switch (code) {
        case '\r':
        case '\n': return Key::enter;
        case '\t': return Key::tab;
        case '\b':
        case 0x7F: return Key::backspace;
        case 0x1B: return Key::escape;
        default: return key(code);
    }
}

}  // namespace

Keyboard::Keyboard(const Terminal& /*terminal*/) {
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(escape_delay_ms);
    // Terminals send these in one of two forms, and their descriptions list only one.
    constexpr std::array<std::pair<char, int>, 6> finals{
        {{'A', KEY_UP}, {'B', KEY_DOWN}, {'C', KEY_RIGHT}, {'D', KEY_LEFT}, {'H', KEY_HOME}, {'F', KEY_END}}};
    for (const auto& [final, code] : finals) {
        for (const char* prefix : {"\033[", "\033O"}) define_key((std::string(prefix) + final).c_str(), code);
    }
}

std::optional<Key> Keyboard::next() {
    wint_t code = 0;
    for (int status = wget_wch(stdscr, &code); status != ERR; status = wget_wch(stdscr, &code)) {
        if (status != KEY_CODE_YES) return character_key(code);
        if (const auto named = function_key(code)) return named;
    }
    return std::nullopt;
}

}  // namespace chess::client
