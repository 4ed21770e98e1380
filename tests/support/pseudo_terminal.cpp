#include "tests/support/pseudo_terminal.hpp"

#include <array>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>
#include <utmp.h>
#include <vterm.h>

#include "common/base/text.hpp"

namespace chess::test {
namespace {

winsize window_of(int columns, int rows) {
    return {.ws_row = static_cast<unsigned short>(rows), .ws_col = static_cast<unsigned short>(columns)};
}

/// Whether the last word on a private mode, if there was any, set it to the value that it did not start with.
bool was_left_changed(const std::string& output, const std::string& mode, char changed) {
    const auto last = [&](char final) { return output.rfind("?" + mode + final) + 1; };  // 0 if never.
    return last(changed) > last(changed == 'h' ? 'l' : 'h');
}

}  // namespace

PseudoTerminal::PseudoTerminal(const Arguments& command, Environment environment, int columns, int rows)
    : emulator_(vterm_new(rows, columns), vterm_free) {
    const winsize window = window_of(columns, rows);
    if (openpty(&master_, &slave_, nullptr, nullptr, &window) != 0) throw std::runtime_error("no pseudo-terminal");
    for (const int descriptor : {master_, slave_}) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    tcgetattr(slave_, &original_);
    vterm_set_utf8(emulator_.get(), 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(emulator_.get()), 1);
    vterm_screen_reset(vterm_obtain_screen(emulator_.get()), 1);

    environment.insert({{"TERM", "xterm-256color"}, {"LANG", "C.UTF-8"}, {"HOME", home_.path()}});
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the child has one thread.
    process_ = std::make_unique<Process>(command, environment, [this] { login_tty(slave_); });
}

PseudoTerminal::~PseudoTerminal() {
    process_.reset();
    close(master_);
    close(slave_);
}

void PseudoTerminal::type(std::string_view bytes) const {
    if (write(master_, bytes.data(), bytes.size()) != std::ssize(bytes)) throw std::runtime_error("cannot type");
}

void PseudoTerminal::resize(int columns, int rows) {
    drain();
    vterm_set_size(emulator_.get(), rows, columns);
    const winsize window = window_of(columns, rows);
    ioctl(master_, TIOCSWINSZ, &window);
}

std::string PseudoTerminal::screen() {
    drain();
    int rows = 0;
    vterm_get_size(emulator_.get(), &rows, nullptr);
    std::string all;
    for (int row = 0; row < rows; ++row) all += row_text(row) + '\n';
    return all;
}

const std::string& PseudoTerminal::raw_output() {
    drain();
    return raw_;
}

bool PseudoTerminal::has_output_within(std::chrono::milliseconds limit) const {
    pollfd ready{.fd = master_, .events = POLLIN};
    return poll(&ready, 1, static_cast<int>(limit.count())) > 0;
}

void PseudoTerminal::await(const std::string& wanted) {
    eventually([&] { return screen().find(wanted) != std::string::npos; },
               [&] { return wanted + " on:\n" + screen(); });
}

void PseudoTerminal::await_gone(const std::string& unwanted) {
    eventually([&] { return screen().find(unwanted) == std::string::npos; },
               [&] { return unwanted + " to leave:\n" + screen(); });
}

int PseudoTerminal::await_exit() {
    eventually([&] { return !screen().empty() && process_->status(); }, [&] { return "the end of:\n" + screen(); });
    drain();
    return process_->wait();
}

PseudoTerminal::Cell PseudoTerminal::find(const std::string& wanted) {
    await(wanted);
    int row = 0;
    while (row_text(row).find(wanted) == std::string::npos) ++row;
    return {.column = text::width(row_text(row).substr(0, row_text(row).find(wanted))), .row = row};
}

std::string PseudoTerminal::leftovers() {
    drain();
    termios now{};
    tcgetattr(master_, &now);
    std::string found;
    if (now.c_lflag != original_.c_lflag || now.c_iflag != original_.c_iflag || now.c_oflag != original_.c_oflag) {
        found += "echo or line editing; ";
    }
    if ((fcntl(slave_, F_GETFL) & O_NONBLOCK) != 0) found += "non-blocking input; ";
    if (was_left_changed(raw_, "25", 'l')) found += "hidden cursor; ";
    for (const std::string mode : {"1049", "1002", "1006", "2004", "1"}) {
        if (was_left_changed(raw_, mode, 'h')) found += "mode " + mode + "; ";
    }
    return found;
}

void PseudoTerminal::drain() {
    std::array<char, 4096> chunk{};
    while (has_output_within({})) {
        const auto count = read(master_, chunk.data(), chunk.size());
        if (count <= 0) return;
        raw_.append(chunk.data(), static_cast<std::size_t>(count));
        vterm_input_write(emulator_.get(), chunk.data(), static_cast<std::size_t>(count));
    }
}

std::string PseudoTerminal::row_text(int row) const {
    int columns = 0;
    vterm_get_size(emulator_.get(), nullptr, &columns);
    std::u32string characters;
    VTermScreenCell cell{};
    for (int column = 0; column < columns; column += cell.width) {
        vterm_screen_get_cell(vterm_obtain_screen(emulator_.get()), {.row = row, .col = column}, &cell);
        characters += cell.chars[0] != 0 ? static_cast<char32_t>(cell.chars[0]) : U' ';
    }
    return text::encode(characters);
}

}  // namespace chess::test
