#include "client/terminal/input_reader.hpp"

#include <array>
#include <utility>

#include "client/terminal/curses.hpp"
#include "common/base/text.hpp"

namespace chess::client {
namespace {

constexpr int escape_delay_ms = 25;
constexpr std::size_t longest_mouse_report = 24;

// ncurses reads mouse reports in an old form that stops at column 222, so these are read here.
enum OwnKey : std::uint16_t { mouse_report = KEY_MAX + 1000, old_mouse_report, paste_begins, paste_ends };

std::optional<Key> function_key(int code) {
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

Key character_key(char32_t character) {
    switch (character) {
        case '\r':
        case '\n': return Key::enter;
        case '\t': return Key::tab;
        case '\b':
        case 0x7F: return Key::backspace;
        case 0x1B: return Key::escape;
        default: return key(character);
    }
}

/// From xterm's button number: 32 is motion, 64 the wheel, and 4, 8 and 16 are Shift, Alt and Ctrl.
std::optional<Gesture> gesture_of(int button, bool released) {
    switch (button & ~(4 | 8 | 16)) {
        case 0: return released ? Gesture::release : Gesture::press;
        case 2: return released ? std::nullopt : std::optional(Gesture::other_button);
        case 32: return Gesture::drag;
        case 64: return Gesture::wheel_up;
        case 65: return Gesture::wheel_down;
        default: return std::nullopt;
    }
}

/// Reads "button;column;row", which count from 1.
std::optional<TerminalInput> read_mouse_report(std::string_view report, bool released) {
    const auto parts = text::split(report, ";");
    if (parts.size() != 3) return std::nullopt;
    const auto number = [&](std::size_t index) { return text::to_integer<std::uint16_t>(parts[index]).value_or(0); };
    const auto gesture = gesture_of(number(0), released);
    if (!gesture) return std::nullopt;
    return MouseReport{.gesture = *gesture, .cell = {number(1) - 1, number(2) - 1}};
}

/// Reads the three bytes that a terminal without SGR reports sends: button, column and row, each with 32 added. They
/// do not say which button was let go.
std::optional<TerminalInput> read_old_mouse_report(std::string_view report) {
    const auto number = [&](std::size_t index) { return static_cast<unsigned char>(report[index]) - ' '; };
    const bool released = (number(0) & (3 | 32 | 64)) == 3;
    const auto gesture = gesture_of(released ? 0 : number(0), released);
    if (!gesture) return std::nullopt;
    return MouseReport{.gesture = *gesture, .cell = {number(1) - 1, number(2) - 1}};
}

/// Terminals end a pasted line with a carriage return, a line feed or both.
Paste paste_of(std::u32string_view characters) {
    if (characters.size() > Paste::longest) return {.is_too_long = true};
    std::u32string lines;
    for (char32_t before = 0; const char32_t character : characters) {
        if (std::exchange(before, character) != '\r' || character != '\n')
            lines += character == '\r' ? U'\n' : character;
    }
    return {text::encode(lines)};
}

/// Whether "[" or "O" follows at once, which makes an Esc the start of a sequence that nobody has named.
bool sequence_follows() {
    const int next = wgetch(stdscr);
    if (next == '[' || next == 'O') return true;
    if (next != ERR) ungetch(next);
    return false;
}

}  // namespace

InputReader::InputReader(const Terminal& /*terminal*/) {
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(escape_delay_ms);
    // Terminals send these in one of two forms, and their descriptions list only one.
    constexpr std::array<std::pair<char, int>, 6> finals{
        {{'A', KEY_UP}, {'B', KEY_DOWN}, {'C', KEY_RIGHT}, {'D', KEY_LEFT}, {'H', KEY_HOME}, {'F', KEY_END}}};
    for (const auto& [final, code] : finals) {
        for (const char* prefix : {"\033[", "\033O"}) define_key((std::string(prefix) + final).c_str(), code);
    }
    define_key("\033[Z", KEY_BTAB);
    define_key("\033[<", mouse_report);
    define_key("\033[M", old_mouse_report);
    define_key("\033[200~", paste_begins);
    define_key("\033[201~", paste_ends);
}

std::optional<TerminalInput> InputReader::next() {
    while (true) {
        std::optional<TerminalInput> input;
        if (old_mouse_report_) {
            const int byte = wgetch(stdscr);  // Past column 95 it is no character in UTF-8.
            if (byte == ERR) return std::nullopt;
            old_mouse_report_->push_back(static_cast<char>(byte));
            if (old_mouse_report_->size() == 3)
                input = read_old_mouse_report(std::exchange(old_mouse_report_, {}).value_or(""));
        } else {
            wint_t code = 0;
            const int status = wget_wch(stdscr, &code);
            if (status == ERR) return std::nullopt;
            input = status == KEY_CODE_YES ? on_function_key(static_cast<int>(code)) : on_character(code);
        }
        if (input) return input;
    }
}

std::optional<TerminalInput> InputReader::on_function_key(int code) {
    if (code == paste_ends && paste_) return paste_of(std::exchange(paste_, {}).value_or(U""));
    if (paste_) return std::nullopt;
    if (code == paste_begins) paste_.emplace();
    if (code == old_mouse_report) old_mouse_report_.emplace();
    if (code == mouse_report) mouse_report_.emplace();
    return function_key(code);
}

std::optional<TerminalInput> InputReader::on_character(char32_t character) {
    if (paste_) {
        if (paste_->size() <= Paste::longest) *paste_ += character;
    } else if (mouse_report_) {
        if (character == 'M' || character == 'm' || mouse_report_->size() == longest_mouse_report) {
            return read_mouse_report(std::exchange(mouse_report_, {}).value_or(""), character == 'm');
        }
        *mouse_report_ += static_cast<char>(character);
    } else if (in_unknown_sequence_) {
        // Its letters must not be taken for shortcuts. It ends with the first that is not a parameter.
        in_unknown_sequence_ = character >= ' ' && character < '@';
    } else if (character == 0x1B && sequence_follows()) {
        in_unknown_sequence_ = true;
    } else {
        return character_key(character);
    }
    return std::nullopt;
}

}  // namespace chess::client
