#include "server/doors/ssh/client_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "common/base/text.hpp"
#include "common/io/spawn.hpp"
#include "proto/core/visit.hpp"

namespace chess::server {
namespace {

struct Ends {
    io::Descriptor own;
    io::Descriptor childs;
};

Ends socket_pair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot make a socket pair");
    return {io::Descriptor(ends[0]), io::Descriptor(ends[1])};
}

winsize winsize_of(WindowSize size) {
    return {.ws_row = static_cast<unsigned short>(size.rows), .ws_col = static_cast<unsigned short>(size.columns)};
}

Ends pseudo_terminal(WindowSize size) {
    std::array<int, 2> ends{};
    const winsize window = winsize_of(size);
    if (openpty(ends.data(), &ends[1], nullptr, nullptr, &window) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot make a pseudo-terminal");
    // There is no shell to stop or quit to, and a terminal held by Ctrl-S would look like a lost connection.
    termios modes{};
    tcgetattr(ends[1], &modes);
    modes.c_cc[VSUSP] = modes.c_cc[VQUIT] = _POSIX_VDISABLE;
    modes.c_iflag = (modes.c_iflag & ~tcflag_t{IXON}) | IUTF8;
    tcsetattr(ends[1], TCSANOW, &modes);
    return {io::Descriptor(ends[0]), io::Descriptor(ends[1])};
}

}  // namespace

ClientProcess::ClientProcess(const std::string& program, const ClientLaunch& launch) {
    Ends terminal = launch.window ? pseudo_terminal(*launch.window) : socket_pair();
    Ends session = socket_pair();
    std::vector command{program};
    command.insert(command.end(), launch.arguments.begin(), launch.arguments.end());
    const int screen = terminal.childs.number();
    static_assert(proto::visit::session_descriptor == 3);
    process_ = io::spawn({.command = std::move(command),
                          .variables = launch.variables,
                          .descriptors = {screen, screen, screen, session.childs.number()}});
    terminal_ = std::move(terminal.own);
    session_ = std::move(session.own);
    fcntl(terminal_.number(), F_SETFL, O_NONBLOCK);
}

void ClientProcess::resize(WindowSize size) const {
    const winsize window = winsize_of(bounded(size));
    ioctl(terminal(), TIOCSWINSZ, &window);
}

void ClientProcess::end_input() const {
    shutdown(terminal(), SHUT_WR);
}

std::optional<int> ClientProcess::await_exit() {
    // A process closes its descriptors once its status is settled, so this changes only that of one which goes on.
    kill(process_, SIGKILL);
    int status = 0;
    while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    process_ = -1;
    return WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
}

void ClientProcess::stop() {
    if (process_ > 0) await_exit();
}

std::optional<std::string> ClientProcess::obstacle_to_confinement(const std::string& program) try {
    constexpr int time_limit_ms = 10'000;
    ClientProcess trial(program, {.arguments = {std::string(proto::visit::check_argument)}, .window = bounded({})});
    std::string said;
    std::array<char, 512> more{};
    for (pollfd output{.fd = trial.terminal(), .events = POLLIN};
         said.size() < more.size() && poll(&output, 1, time_limit_ms) > 0;) {
        const ssize_t count = read(output.fd, more.data(), more.size());
        if (count <= 0) break;
        said.append(more.data(), static_cast<std::size_t>(count));
    }
    if (trial.await_exit() == 0) return std::nullopt;
    const auto lines = text::split(said, "\r\n");
    return lines.empty() ? program + " was killed or hung while confining itself" : text::printable(lines.front());
} catch (const std::system_error& cause) {
    return cause.what();
}

}  // namespace chess::server
