#pragma once

#include <string>
#include <string_view>

#include <termios.h>

// The terminal before the screens have taken it. What is said goes to standard error, so a script's output stays clean.
namespace chess::client::lichess::console {

/// Whether anyone is there to answer.
bool is_attended();

void say(std::string_view line);

/// Waits for a line, and trims it. Throws `std::runtime_error` if the player gives up, by Ctrl-C or Ctrl-D.
std::string read_line();

/// While this lives, typing is not shown, and Ctrl-C ends a line and not the program, which would leave it so.
class HiddenTyping {
public:
    HiddenTyping();
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;
    ~HiddenTyping();

private:
    termios original_{};
};

/// Does nothing if this machine has no browser that the player could see.
void open_in_browser(const std::string& address);

}  // namespace chess::client::lichess::console
