#include "client/terminal/crash_guard.hpp"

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
} crash_state;

void put_back_and_die(int signal) {
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, crash_state.sequence.data(), crash_state.length);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &crash_state.original);
    std::raise(signal);  // The action is the default again.
}

}  // namespace

CrashGuard::CrashGuard(const termios& original, const std::string& sequence) {
    crash_state.original = original;
    crash_state.length = sequence.copy(crash_state.sequence.data(), crash_state.sequence.size());
    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = crash_state.stack.data();
        stack.ss_size = crash_state.stack.size();
        sigaltstack(&stack, nullptr);
    }

    struct sigaction action{};
    action.sa_handler = put_back_and_die;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_ONSTACK);
    for (const int signal : fatal_signals) sigaction(signal, &action, nullptr);
}

CrashGuard::~CrashGuard() {
    for (const int signal : fatal_signals) std::signal(signal, SIG_DFL);
}

}  // namespace chess::client
