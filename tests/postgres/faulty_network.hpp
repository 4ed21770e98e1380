#pragma once

#include <array>
#include <atomic>
#include <list>
#include <string>
#include <thread>

#include <poll.h>
#include <sys/socket.h>

#include "tests/harness/socket.hpp"

namespace chess::test {

/// Carries connections to a port on 127.0.0.1, and can do one harm to a request that is marked. They are not encrypted.
class FaultyNetwork {
public:
    enum class Harm : std::uint8_t {
        none,
        lose_answer,   ///< The request arrives, and the client is cut off once the answer has been sent.
        delay_request  ///< The client is cut off at once. The request arrives once `deliver_late` is set.
    };

    explicit FaultyNetwork(std::uint16_t target) : target_(target) {}
    FaultyNetwork(const FaultyNetwork&) = delete;
    FaultyNetwork& operator=(const FaultyNetwork&) = delete;
    ~FaultyNetwork() {
        is_stopping_ = true;
        thread_.join();
    }

    std::string address() const { return "127.0.0.1:" + std::to_string(listener_.port()); }

    static constexpr const char* marked = "a marked event";

    std::atomic<Harm> harm = Harm::none;  ///< For the next request that has `marked` in it.
    std::atomic<bool> refuses = false;    ///< New connections are closed.
    std::atomic<bool> deliver_late = false;
    std::atomic<bool> was_late_one_dealt_with = false;
    std::atomic<int> answers = 0;

private:
    struct Way {
        Socket client;
        Socket server;
        Harm harm = Harm::none;
        std::string held;
    };

    static bool is_readable(const Socket& socket) {
        pollfd one{.fd = socket.descriptor(), .events = POLLIN};
        return poll(&one, 1, 0) > 0;
    }

    /// Empty at the end.
    static std::string bytes_from(const Socket& socket) {
        std::array<char, 65536> bytes{};
        const auto count = recv(socket.descriptor(), bytes.data(), bytes.size(), 0);
        return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
    }

    /// Returns false once it has ended.
    bool carry(Way& way) {
        if (way.harm == Harm::delay_request) {
            if (!deliver_late) return true;
            way.server.write(std::exchange(way.held, {}));
            was_late_one_dealt_with = is_readable(way.server);
            return !was_late_one_dealt_with;
        }
        if (is_readable(way.client)) {
            const std::string request = bytes_from(way.client);
            if (request.empty()) return false;
            if (request.find(marked) != std::string::npos) way.harm = harm.exchange(Harm::none);
            if (way.harm == Harm::delay_request) {
                way.held = request;
                shutdown(way.client.descriptor(), SHUT_RDWR);
                return true;
            }
            way.server.write(request);
        }
        if (!is_readable(way.server)) return true;
        const std::string answer = bytes_from(way.server);
        ++answers;
        return !answer.empty() && way.harm == Harm::none && way.client.write(answer);
    }

    void run() {
        std::list<Way> ways;
        while (!is_stopping_) {
            if (is_readable(listener_)) {
                Socket client = listener_.accept();
                if (!refuses) ways.push_back({.client = std::move(client), .server = Socket::connect(target_)});
            }
            for (auto way = ways.begin(); way != ways.end();) way = carry(*way) ? std::next(way) : ways.erase(way);
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
    }

    std::uint16_t target_;
    Socket listener_ = Socket::listen();
    std::atomic<bool> is_stopping_ = false;
    std::thread thread_{[this] { run(); }};
};

}  // namespace chess::test
