#pragma once

#include <algorithm>
#include <functional>
#include <list>

#include <poll.h>

#include "common/base/text.hpp"
#include "tests/harness/process.hpp"
#include "tests/harness/socket.hpp"
#include "tests/support/lichess_json.hpp"

namespace chess::test {

/// An HTTP server on 127.0.0.1, whose every answer the test gives.
class MockLichess {
public:
    struct Request {
        Socket socket;
        std::string head;
        std::string body;
        bool is_taken = false;

        void reply(const std::string& content, int status = 200, const std::string& more_fields = "") const {
            socket.write(fmt::format("HTTP/1.1 {} So\r\nConnection: close\r\n{}Content-Length: {}\r\n\r\n{}", status,
                                     more_fields, content.size(), content));
        }
        void begin_stream() const { socket.write("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"); }
        void send(const std::string& bytes) const { socket.write(fmt::format("{:x}\r\n{}\r\n", bytes.size(), bytes)); }
        void cut() const { socket.stop_writing(); }
    };

    std::string url() const { return fmt::format("http://127.0.0.1:{}", listener_.port()); }
    bool has_visitor() const { return is_readable(listener_); }

    /// It is called while the mock waits, to keep the client's terminal drained, and says what that shows.
    void watch(std::function<std::string()> client) { client_ = std::move(client); }

    /// Waits for a request that begins so.
    const Request& expect(const std::string& start) {
        const auto is_it = [&start](const Request& request) {
            return !request.is_taken && request.head.starts_with(start);
        };
        eventually(
            [&] {
                client_();
                if (has_visitor()) read_request();
                return std::ranges::any_of(requests_, is_it);
            },
            [&] { return start + " from:\n" + client_(); });
        Request& found = *std::ranges::find_if(requests_, is_it);
        found.is_taken = true;
        return found;
    }

    void confirm(const std::string& token, const std::string& scopes = "challenge:read,board:play") {
        const Request& test = expect("POST /api/token/test ");
        test.reply(test.body != token ? fmt::format(R"({{"{}":null}})", test.body)
                                      : fmt::format(R"({{"{}":{{"userId":"alice","scopes":"{}"}}}})", token, scopes));
    }

    /// Answers all that a new connection asks. Returns the stream of events.
    const Request& welcome() {
        expect("GET /api/account ").reply(lichess_json::account);
        expect("GET /api/account/playing").reply(lichess_json::playing());
        const Request& events = expect("GET /api/stream/event ");
        events.begin_stream();
        return events;
    }

private:
    static bool is_readable(const Socket& socket) {
        pollfd ready{.fd = socket.descriptor(), .events = POLLIN};
        return poll(&ready, 1, 0) > 0;
    }

    void read_request() {
        Request& request = requests_.emplace_back(Request{listener_.accept()});
        std::size_t length = 0;
        for (auto line = request.socket.read_line(); line && *line != "\r"; line = request.socket.read_line()) {
            request.head += *line + "\n";
            if (constexpr std::string_view name = "Content-Length:"; line->starts_with(name))
                length = std::stoul(line->substr(name.size()));
        }
        while (request.body.size() < length) request.body += request.socket.read_some().value();
    }

    Socket listener_ = Socket::listen();
    std::list<Request> requests_;
    std::function<std::string()> client_ = [] { return std::string(); };
};

}  // namespace chess::test
