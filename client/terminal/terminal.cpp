#include "client/terminal/terminal.hpp"

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <stdexcept>

#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "client/terminal/curses.hpp"
#include "common/base/environment.hpp"
#include "common/base/text.hpp"

namespace chess::client {
namespace {

/// More cells than this are not drawn, whatever size the terminal claims.
constexpr int longest_side = 1000;

SCREEN* open_screen() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
        throw std::runtime_error(
            "this needs a terminal. Do not pipe or redirect it; use -it with Docker, or -t with ssh.");
    }
    std::setlocale(LC_CTYPE, "");  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
    SCREEN* screen = newterm(nullptr, stdout, stdin);
    if (screen != nullptr && tigetstr("cup") != nullptr) return screen;
    if (screen != nullptr) endwin();
    throw std::runtime_error("cannot draw on a terminal of type " + text::quoted(environment("TERM").value_or("")) +
                             ". Set TERM to match it, such as xterm-256color.");
}

ColorDepth start_colors() {
    if (environment("NO_COLOR") || !has_colors()) return ColorDepth::none;
    start_color();
    use_default_colors();
    // On a direct-colour terminal, numbers past the first few are RGB values and not palette entries.
    return COLORS == 256 ? ColorDepth::full : ColorDepth::basic;
}

Repertoire find_repertoire() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread changes the locale.
    if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") return Repertoire::ascii;
    return environment("TERM").value_or("").starts_with("linux") ? Repertoire::console : Repertoire::unicode;
}

attr_t attributes_of(const Style& style) {
    return (style.bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.underline ? A_UNDERLINE : 0) |
           (style.reverse ? A_REVERSE : 0);
}

}  // namespace

Terminal::Terminal()
    : screen_(open_screen()), capabilities_{.colors = start_colors(), .repertoire = find_repertoire()} {
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    on_resize();
}

Terminal::~Terminal() {
    endwin();
    delscreen(static_cast<SCREEN*>(screen_));
}

void Terminal::on_resize() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
        resize_term(std::min<int>(window.ws_row, longest_side), std::min<int>(window.ws_col, longest_side));
    }
    size_ = {.width = std::min(COLS, longest_side), .height = std::min(LINES, longest_side)};
    shown_ = Canvas(size_);
    wclear(stdscr);
}

void Terminal::show(Canvas canvas) {
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            const Cell& cell = canvas.at({x, y});
            if (cell.text.empty() || cell == shown_.at({x, y})) continue;
            write_cell({x, y}, cell, x + 1 < size_.width && canvas.at({x + 1, y}).text.empty());
        }
    }
    const auto& caret = canvas.caret();
    curs_set(caret ? 1 : 0);
    leaveok(stdscr, !caret);
    if (caret) wmove(stdscr, caret->y, caret->x);
    wrefresh(stdscr);
    shown_ = std::move(canvas);
}

void Terminal::write_cell(Point point, const Cell& cell, bool wide) {
    std::wstring characters(cell.text.begin(), cell.text.end());
    // What the locale cannot show, or would show at another width, must not shift the rest of the row.
    const int width = wide ? 2 : 1;
    if (wcswidth(characters.data(), characters.size()) != width) characters.resize(1);
    if (wcwidth(characters.front()) != width) characters.assign(static_cast<std::size_t>(width), L'?');
    wattr_set(stdscr, attributes_of(cell.style), pair_for(cell.style), nullptr);
    if (characters.size() > 1 && characters.back() == L'?') {
        mvwaddwstr(stdscr, point.y, point.x, characters.c_str());
        return;
    }
    cchar_t packed{};
    setcchar(&packed, characters.c_str(), attributes_of(cell.style), pair_for(cell.style), nullptr);
    mvwadd_wch(stdscr, point.y, point.x, &packed);
}

short Terminal::pair_for(const Style& style) {
    if (!style.foreground && !style.background) return 0;
    const std::pair inks(style.foreground, style.background);
    if (const auto known = pairs_.find(inks); known != pairs_.end()) return known->second;
    const auto number = static_cast<short>(pairs_.size() + 1);
    if (number >= COLOR_PAIRS) return 0;
    const auto index = [](Ink ink) { return static_cast<short>(ink ? *ink : -1); };
    init_pair(number, index(style.foreground), index(style.background));
    return pairs_[inks] = number;
}

}  // namespace chess::client
