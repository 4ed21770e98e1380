#include "tests/harness/socket.hpp"

#include <array>
#include <system_error>
#include <utility>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace chess::test {
namespace {

template <class Number>
Number checked(Number result, const char* what) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), what);
    return result;
}

sockaddr_in loopback(std::uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

template <class Value>
void set_option(int descriptor, int level, int name, const Value& value) {
    checked(setsockopt(descriptor, level, name, &value, sizeof value), "setsockopt");
}

}  // namespace

Socket::Socket(int descriptor) : descriptor_(checked(descriptor, "socket")) {
    for (const int name : {SO_RCVTIMEO, SO_SNDTIMEO})
        set_option(descriptor_, SOL_SOCKET, name, timeval{.tv_sec = patience.count()});
    set_option(descriptor_, IPPROTO_TCP, TCP_NODELAY, 1);
}

Socket::Socket(Socket&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), buffer_(std::move(other.buffer_)) {}

Socket& Socket::operator=(Socket&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(buffer_, other.buffer_);
    return *this;
}

Socket::~Socket() {
    if (descriptor_ >= 0) close(descriptor_);
}

Socket Socket::connect(std::uint16_t port, std::optional<int> receive_buffer) {
    Socket result(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    if (receive_buffer) set_option(result.descriptor_, SOL_SOCKET, SO_RCVBUF, *receive_buffer);
    const sockaddr_in address = loopback(port);
    checked(::connect(result.descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
    return result;
}

Socket Socket::listen() {
    Socket result(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const sockaddr_in address = loopback(0);
    checked(bind(result.descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address), "bind");
    checked(::listen(result.descriptor_, SOMAXCONN), "listen");
    return result;
}

std::uint16_t Socket::port() const {
    sockaddr_in address{};
    socklen_t length = sizeof address;
    checked(getsockname(descriptor_, reinterpret_cast<sockaddr*>(&address), &length), "getsockname");
    return ntohs(address.sin_port);
}

Socket Socket::accept() const {
    return Socket(accept4(descriptor_, nullptr, nullptr, SOCK_CLOEXEC));
}

bool Socket::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const auto count = send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && (errno == EPIPE || errno == ECONNRESET)) return false;
        bytes.remove_prefix(static_cast<std::size_t>(checked(count, "send")));
    }
    return true;
}

void Socket::stop_writing() const {
    checked(shutdown(descriptor_, SHUT_WR), "shutdown");
}

bool Socket::receive() {
    std::array<char, 4096> chunk{};
    const auto count = checked(recv(descriptor_, chunk.data(), chunk.size(), 0), "waiting for input");
    buffer_.append(chunk.data(), static_cast<std::size_t>(count));
    return count > 0;
}

std::optional<std::string> Socket::read_some() {
    if (buffer_.empty() && !receive()) return std::nullopt;
    return std::exchange(buffer_, {});
}

std::optional<std::string> Socket::read_line() {
    while (buffer_.find('\n') == std::string::npos) {
        if (!receive()) return std::nullopt;
    }
    std::string line = buffer_.substr(0, buffer_.find('\n'));
    buffer_.erase(0, line.size() + 1);
    return line;
}

}  // namespace chess::test
