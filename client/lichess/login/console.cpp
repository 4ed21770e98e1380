#include "client/lichess/login/console.hpp"

#include <array>
#include <iostream>
#include <stdexcept>

#include <sys/wait.h>
#include <unistd.h>

#include "common/base/environment.hpp"
#include "common/base/text.hpp"
#include "common/io/child_process.hpp"
#include "common/io/spawn.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace chess::client::lichess::console {
namespace {

constexpr char control_c = '\003';

std::optional<std::string> browser() {
    if (const auto chosen = environment("BROWSER")) return io::find_program(*chosen);
    if (environment("SSH_CONNECTION")) return std::nullopt;
#ifdef __APPLE__
    return io::find_program("open");
#else
    return environment("DISPLAY") || environment("WAYLAND_DISPLAY") ? io::find_program("xdg-open") : std::nullopt;
#endif
}

}  // namespace

bool is_attended() {
    return isatty(STDIN_FILENO) != 0;
}

void say(std::string_view line) {
    std::cerr << text::printable(line) << '\n';
}

std::string read_line() {
    // A terminal gives one line at a time, and holds no more than this.
    std::array<char, 4096> bytes{};
    const auto count = read(STDIN_FILENO, bytes.data(), bytes.size());
    const std::string_view line(bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    if (line.empty() || line.ends_with(control_c)) throw std::runtime_error("You are not logged in.");
    return std::string(text::trim(line));
}

HiddenTyping::HiddenTyping() {
    tcgetattr(STDIN_FILENO, &original_);
    termios hidden = original_;
    hidden.c_lflag &= ~tcflag_t{ECHO | ISIG};
    hidden.c_cc[VEOL] = control_c;
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
}

HiddenTyping::~HiddenTyping() {
    tcsetattr(STDIN_FILENO, TCSANOW, &original_);
}

void open_in_browser(const std::string& address) {
    const auto program = browser();
    if (!program) return;
    // The shell ends at once, so the browser is no child of this program and outlives it.
    io::Spawn plan{.command = {"/bin/sh", "-c", R"("$0" "$1" &)", *program, address},
                   .descriptors = {io::dev_null, io::dev_null, io::dev_null},
                   .group = io::new_group};
    for (char* const* variable = environ; *variable != nullptr; ++variable) plan.variables.emplace_back(*variable);
    try {
        waitpid(io::spawn(std::move(plan)), nullptr, 0);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the address has been printed.
    }
}

}  // namespace chess::client::lichess::console
