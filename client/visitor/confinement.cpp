#include "client/visitor/confinement.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <system_error>

#include <fcntl.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace chess::client {
namespace {

constexpr rlim_t most_memory = rlim_t{128} << 20U;
constexpr rlim_t most_cpu_seconds = 1800;

// By name, since no one architecture has them all.
constexpr std::array allowed_calls{
    // The descriptors that it has
    "read", "readv", "write", "writev", "close", "dup", "poll", "ppoll", "ppoll_time64", "select", "_newselect",
    "pselect6", "pselect6_time64", "epoll_ctl", "epoll_wait", "epoll_pwait", "timerfd_settime", "timerfd_settime64",
    // Memory
    "brk", "munmap", "mremap", "futex", "futex_time64",
    // Its own signal handlers
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigreturn", "sigaltstack", "restart_syscall",
    // Time and luck
    "clock_gettime", "clock_gettime64", "gettimeofday", "time", "clock_nanosleep", "clock_nanosleep_time64",
    "nanosleep", "getrandom",
    // The end
    "exit", "exit_group"};

/// The client has no use for these, so one that tries has been taken over, or has a fault that a test should find.
constexpr std::array fatal_calls{"open",       "openat",  "openat2", "creat",  "execve", "execveat",
                                 "fork",       "vfork",   "clone",   "clone3", "socket", "socketpair",
                                 "socketcall", "connect", "ptrace",  "kill",   "tkill",  "tgkill"};

void check(int outcome, const char* what) {
    if (outcome < 0) throw std::system_error(-outcome, std::generic_category(), what);
}

class Filter {
public:
    void add(std::uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        const int number = seccomp_syscall_resolve_name(call);
        if (number == __NR_SCMP_ERROR) return;  // An older libseccomp does not know it, so it just fails.
        check(seccomp_rule_add_array(rules_.get(), action, number, static_cast<unsigned>(conditions.size()),
                                     conditions.begin()),
              "libseccomp refuses a rule");
    }

    void allow_with_second_argument(const char* call, std::initializer_list<scmp_datum_t> values) {
        for (const scmp_datum_t value : values)
            add(SCMP_ACT_ALLOW, call, {{.arg = 1, .op = SCMP_CMP_EQ, .datum_a = value}});
    }

    /// This also bars gaining privileges, and the calls of any other architecture.
    void load() { check(seccomp_load(rules_.get()), "the kernel refuses a seccomp filter"); }

private:
    std::unique_ptr<void, decltype(&seccomp_release)> rules_{seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release};
};

void lower_limit(decltype(RLIMIT_AS) resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, most);
    check(setrlimit(resource, &limit) == 0 ? 0 : -errno, "cannot limit memory and CPU");
}

constexpr bool is_under_address_sanitizer() {
#ifdef __has_feature
#if __has_feature(address_sanitizer)
    return true;
#endif
#endif
    return false;
}

}  // namespace

void confine_this_process() {
    if (!is_under_address_sanitizer()) lower_limit(RLIMIT_AS, most_memory);  // That reserves terabytes.
    lower_limit(RLIMIT_CPU, most_cpu_seconds);
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_NOFILE, 32);

    Filter filter;
    for (const char* call : allowed_calls) filter.add(SCMP_ACT_ALLOW, call);
    for (const char* call : fatal_calls) filter.add(SCMP_ACT_KILL_PROCESS, call);
    for (const char* call : {"mmap", "mmap2"})
        filter.add(SCMP_ACT_ALLOW, call, {{.arg = 2, .op = SCMP_CMP_MASKED_EQ, .datum_a = PROT_EXEC, .datum_b = 0}});
    for (const char* call : {"fcntl", "fcntl64"}) filter.allow_with_second_argument(call, {F_GETFL, F_SETFL});
    filter.allow_with_second_argument("ioctl", {TCGETS, TCSETS, TCSETSW, TCSETSF, TCFLSH, TCSBRK, TIOCGWINSZ, FIONBIO});
    filter.load();

    // An emulator may take a filter and not apply it.
    if (getppid() >= 0) check(-ENOSYS, "the seccomp filter has no effect");
}

}  // namespace chess::client
