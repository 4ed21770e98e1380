#include "client/terminal/terminal.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <stdexcept>
#include <vector>

#include <langinfo.h>
#include <openssl/evp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "client/terminal/curses.hpp"
#include "common/base/environment.hpp"
#include "common/base/text.hpp"

namespace chess::client {
namespace {

/// More cells than this are not drawn, whatever size the terminal claims.
constexpr int longest_side = 1000;

// Mouse reports with drags in SGR form, and marks round pasted text. A terminal without them ignores these.
constexpr std::string_view reports_on = "\033[?1000h\033[?1002h\033[?1006h\033[?2004h";
constexpr std::string_view reports_off = "\033[?2004l\033[?1006l\033[?1002l\033[?1000l";
constexpr std::string_view save_title = "\033[22;2t";
constexpr std::string_view restore_title = "\033]2;\007\033[23;2t";

void emit(std::string_view sequence) {
    std::fwrite(sequence.data(), 1, sequence.size(), stdout);
    std::fflush(stdout);
}

termios current_modes() {
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    return modes;
}

/// The consoles and old terminals that would print a title, or worse.
bool is_in_a_window() {
    const std::string type = environment("TERM").value_or("");
    return std::ranges::none_of(std::array{"linux", "vt1", "vt2", "vt5", "ansi", "cons", "sun"},
                                [&](const char* bare) { return type.starts_with(bare); });
}

/// All that `endwin` and `release` would send, made ready for a signal handler.
std::string leaving_sequence(bool has_title) {
    std::string sequence = std::string(reports_off).append(has_title ? restore_title : "");
    for (const char* name : {"sgr0", "op", "cnorm", "rmkx", "rmcup"}) {
        if (const char* capability = tigetstr(name))
            sequence.append(std::string_view(capability).substr(0, std::string_view(capability).find("$<")));
    }
    return sequence;
}

SCREEN* open_screen() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
        throw std::runtime_error(
            "this needs a terminal: use -it with Docker, or -t with ssh. For pipes, there is --text.");
    }
    std::setlocale(LC_CTYPE, "");  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
    SCREEN* screen = newterm(nullptr, stdout, stdin);
    if (screen != nullptr && tigetstr("cup") != nullptr) return screen;
    if (screen != nullptr) endwin();
    throw std::runtime_error("cannot draw on a terminal of type " + text::quoted(environment("TERM").value_or("")) +
                             ". Set TERM to match it, such as xterm-256color, or use --text.");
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
    : original_(current_modes()),
      screen_(open_screen()),
      capabilities_{.colors = start_colors(), .repertoire = find_repertoire()},
      has_title_(is_in_a_window()),
      crash_guard_(original_, leaving_sequence(has_title_)) {
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    def_prog_mode();
    reclaim();
}

Terminal::~Terminal() {
    release();
    delscreen(static_cast<SCREEN*>(screen_));
}

void Terminal::release() {
    if (std::exchange(released_, true)) return;
    emit(reports_off);
    if (has_title_) emit(restore_title);
    flushinp();  // A late mouse report would land in the shell.
    endwin();
}

void Terminal::reclaim() {
    if (std::exchange(released_, false) && has_title_) emit(save_title);
    reset_prog_mode();
    emit(reports_on);
    title_.clear();
    on_resize();
}

void Terminal::set_title(const std::string& title) {
    if (has_title_ && std::exchange(title_, title) != title) emit("\033]2;" + text::printable(title) + "\007");
}

void Terminal::copy(std::string_view content) const {
    if (!has_title_) return;  // What would print a title would print this too.
    const std::vector<unsigned char> bytes(content.begin(), content.end());
    std::vector<unsigned char> base64((bytes.size() + 2) / 3 * 4 + 1);
    const int length = EVP_EncodeBlock(base64.data(), bytes.data(), static_cast<int>(bytes.size()));
    emit("\033]52;c;" + std::string(base64.begin(), base64.begin() + length) + "\007");
}

void Terminal::ring() {
    beep();
}

bool Terminal::has_hung_up() {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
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
