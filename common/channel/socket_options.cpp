#include "common/channel/socket_options.hpp"

#include <cerrno>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace chess {
namespace {

void set_option(int socket, int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
}

}  // namespace

void tune_for_messages(int socket) {
    set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
#ifdef TCP_KEEPIDLE
    set_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, 60);
    set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, 15);
    set_option(socket, IPPROTO_TCP, TCP_KEEPCNT, 4);
#endif
}

void give_up_after_silence([[maybe_unused]] int socket, [[maybe_unused]] std::chrono::milliseconds limit) {
#ifdef TCP_USER_TIMEOUT
    const auto between_probes = static_cast<int>(limit / std::chrono::seconds(3));
    set_option(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, between_probes);
    set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, between_probes);
    set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, static_cast<int>(limit.count()));
#endif
}

bool is_input_over(int socket) {
    char next = 0;
    const auto count = recv(socket, &next, 1, MSG_PEEK | MSG_DONTWAIT);
    return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

}  // namespace chess
