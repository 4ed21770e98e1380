#pragma once

#include <deque>

#include "tests/harness/websocket.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {

/// Sends these bytes and no more, and returns all that comes back.
inline std::string exchange_with(std::uint16_t port, std::string_view request) {
    Socket socket = Socket::connect(port);
    socket.write(request);
    socket.stop_writing();
    std::string response;
    while (const auto more = socket.read_some()) response += *more;
    return response;
}

inline std::string http_get(std::uint16_t port, const std::string& path, const std::string& more_fields = "") {
    return exchange_with(port, "GET " + path + " HTTP/1.1\r\nHost: club.example:6464\r\n" + more_fields + "\r\n");
}

/// A client that has asked for a WebSocket.
class Browser {
public:
    using Frame = std::pair<Opcode, std::string>;

    explicit Browser(std::uint16_t port, std::string_view more_fields = "") : socket_(Socket::connect(port)) {
        socket_.write(upgrade_request(more_fields));
        while (frames_.head().empty()) receive();
    }

    Socket& socket() { return socket_; }
    const std::string& head() const { return frames_.head(); }
    int status() const { return std::stoi(head().substr(9)); }

    Frame frame() {
        while (unread_.empty()) receive();
        Frame next = std::move(unread_.front());
        unread_.pop_front();
        return next;
    }

    Json reply() {
        while (true) {
            if (Json message = Json::parse(frame().second); message["type"] == "ok" || message["type"] == "error")
                return message;
        }
    }

    Json ask(const Json& request) {
        socket_.write(client_frame(request.dump()));
        return reply();
    }

    /// The error code, or "ok".
    std::string outcome_of(const Json& request) { return ask(request).value("code", "ok"); }

    /// The next frame must be the last, and a close.
    int close_code() {
        const auto [opcode, payload] = frame();
        if (opcode != Opcode::close || socket_.read_some()) throw std::runtime_error("it is not closed: " + payload);
        return static_cast<unsigned char>(payload.at(0)) * 256 + static_cast<unsigned char>(payload.at(1));
    }

private:
    void receive() {
        frames_.feed(socket_.read_some().value(),
                     [this](Opcode opcode, std::string_view payload) { unread_.emplace_back(opcode, payload); });
    }

    Socket socket_;
    ServerFrames frames_;
    std::deque<Frame> unread_;
};

inline Json plain_hello() {
    return {{"type", "hello"}, {"protocol", 1}};
}

}  // namespace chess::test
