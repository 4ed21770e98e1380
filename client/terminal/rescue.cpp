#include "client/terminal/rescue.hpp"

#include <array>
#include <csignal>

#include <unistd.h>

namespace chess::client {
namespace {

constexpr std::array fatal_signals{SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGQUIT};

/// The program's one mutable global: a signal handler has no other way to reach anything.
struct {
    termios original;
    std::array<char, 256> sequence;
    std::size_t length;
    std::array<char, std::size_t{64} * 1024> stack;  ///< The fault may be that the usual one is used up.
} kit;

void put_back_and_die(int signal) {
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, kit.sequence.data(), kit.length);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &kit.original);
    std::raise(signal);  // The action is the default again.
}

}  // namespace

Rescue::Rescue(const termios& original, const std::string& sequence) {
    kit.original = original;
    kit.length = sequence.copy(kit.sequence.data(), kit.sequence.size());
    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = kit.stack.data();
        stack.ss_size = kit.stack.size();
        sigaltstack(&stack, nullptr);
    }

    struct sigaction action{};
    action.sa_handler = put_back_and_die;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_ONSTACK);
    for (const int signal : fatal_signals) sigaction(signal, &action, nullptr);
}

Rescue::~Rescue() {
    for (const int signal : fatal_signals) std::signal(signal, SIG_DFL);
}

}  // namespace chess::client
