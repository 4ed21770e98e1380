#pragma once

#include <memory>
#include <thread>

#include "server/app/server.hpp"

namespace chess::test {

/// The whole server on a thread of the test's own process, where the sanitizers can see it.
class RunningServer {
public:
    explicit RunningServer(server::Options options = {})
        : server_(on_loopback(std::move(options))),
          port_(server_.listener().port()),
          thread_([this] { server_.loop().run(); }) {}
    RunningServer(const RunningServer&) = delete;
    RunningServer& operator=(const RunningServer&) = delete;
    ~RunningServer() {
        server_.loop().stop();
        thread_.join();
    }

    std::uint16_t port() const { return port_; }

private:
    static server::Options on_loopback(server::Options options) {
        options.bind = "127.0.0.1";
        options.port = 0;
        return options;
    }

    server::Server server_;
    std::uint16_t port_;
    std::thread thread_;
};

}  // namespace chess::test
