#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "client/terminal/crash_guard.hpp"
#include "client/widgets/canvas/canvas.hpp"
#include "client/widgets/canvas/capabilities.hpp"

namespace chess::client {

/// The screen, taken over for as long as this lives and then left as it was found.
class Terminal {
public:
    /// Throws `std::runtime_error`, having changed nothing, if there is no terminal that can show a board.
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    Capabilities capabilities() const { return capabilities_; }
    Size size() const { return size_; }

    /// Takes in the window's new size, after SIGWINCH.
    void on_resize();

    /// Writes the cells that differ from the last canvas.
    void show(Canvas canvas);
    const Canvas& shown() const { return shown_; }

    void set_title(const std::string& title);

    /// Asks the terminal to put the text on the clipboard, by OSC 52. It may not.
    void copy(std::string_view content) const;

    static void ring();
    static bool has_hung_up();

    /// Hands the terminal back for a while, and takes it again.
    void release();
    void reclaim();

private:
    void write_cell(Point point, const Cell& cell, bool wide);
    short pair_for(const Style& style);

    termios original_;
    void* screen_;  ///< An ncurses `SCREEN`.
    Capabilities capabilities_;
    bool has_title_;
    CrashGuard crash_guard_;
    bool released_ = true;
    std::string title_;
    Size size_;
    Canvas shown_;
    std::map<std::pair<Ink, Ink>, short> pairs_;
};

}  // namespace chess::client
