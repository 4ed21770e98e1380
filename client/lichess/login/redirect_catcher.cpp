#include "client/lichess/login/redirect_catcher.hpp"

#include <array>
#include <system_error>
#include <vector>

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>

#include "common/base/text.hpp"

namespace chess::client::lichess {

RedirectCatcher::RedirectCatcher() : listener_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in place{};
    place.sin_family = AF_INET;
    socklen_t size = sizeof place;
    auto* const any = reinterpret_cast<sockaddr*>(&place);
    const int number = listener_.number();
    if (number < 0 || inet_pton(AF_INET, "127.0.0.1", &place.sin_addr) != 1 || bind(number, any, size) != 0 ||
        listen(number, most_visitors) != 0 || getsockname(number, any, &size) != 0 ||
        fcntl(number, F_SETFL, O_NONBLOCK) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot listen for the browser");
    port_ = ntohs(place.sin_port);
}

std::string RedirectCatcher::address() const {
    return fmt::format("http://127.0.0.1:{}/", port_);
}

std::optional<std::string> RedirectCatcher::await(const std::function<bool(std::string_view)>& is_wanted) {
    while (true) {
        std::erase_if(visitors_, [](const Visitor& visitor) { return visitor.socket.number() < 0; });
        std::vector<pollfd> waits;
        waits.reserve(visitors_.size() + 2);
        for (const Visitor& visitor : visitors_) waits.push_back({.fd = visitor.socket.number(), .events = POLLIN});
        waits.push_back({.fd = listener_.number(), .events = POLLIN});
        waits.push_back({.fd = STDIN_FILENO, .events = POLLIN});
        if (poll(waits.data(), waits.size(), -1) < 0 && errno != EINTR)
            throw std::system_error(errno, std::generic_category(), "cannot wait for the browser");
        if (waits.back().revents != 0) return std::nullopt;
        for (std::size_t i = 0; i < visitors_.size(); ++i) {
            if (auto target = waits[i].revents != 0 ? serve(visitors_[i], is_wanted) : std::nullopt) return target;
        }
        if (const int accepted = accept(listener_.number(), nullptr, nullptr); accepted >= 0)
            visitors_.push_back({io::Descriptor(accepted)});
        if (visitors_.size() > most_visitors) visitors_.pop_front();
    }
}

std::optional<std::string> RedirectCatcher::serve(Visitor& visitor,
                                                  const std::function<bool(std::string_view)>& is_wanted) {
    std::array<char, 4096> bytes{};
    const auto count = read(visitor.socket.number(), bytes.data(), bytes.size());
    if (count > 0) visitor.head.append(bytes.data(), static_cast<std::size_t>(count));
    const bool is_whole = visitor.head.find("\r\n\r\n") != std::string::npos;
    if (count > 0 && !is_whole && visitor.head.size() < longest_head) return std::nullopt;

    const io::Descriptor leaving = std::exchange(visitor.socket, {});
    const std::vector<std::string_view> words = text::split(visitor.head);
    const bool is_it = is_whole && words.size() > 1 && words[0] == "GET" && is_wanted(words[1]);
    const std::string_view page = is_it ? "You can close this page, and go back to chess-client.\n"
                                        : "This is not the login that chess-client is waiting for.\n";
    const std::string response =
        fmt::format("HTTP/1.1 {}\r\nContent-Type: text/plain\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
                    is_it ? "200 OK" : "400 Bad Request", page.size(), page);
    // The login does not depend on the browser's hearing this.
    [[maybe_unused]] const auto sent = write(leaving.number(), response.data(), response.size());
    return is_it ? std::optional(std::string(words[1])) : std::nullopt;
}

}  // namespace chess::client::lichess
