#pragma once

#include <mutex>
#include <thread>

#include "server/app/server.hpp"
#include "tests/harness/paths.hpp"

namespace chess::test {

/// The whole server on a thread of the test's own process, where the sanitizers can see it.
class RunningServer final : private server::Log {
public:
    /// Without a data folder, it has a temporary one.
    explicit RunningServer(const std::filesystem::path& data = {}, const server::Limits& limits = {},
                           const std::vector<server::IpRange>& trusted = {})
        : server_({.data_dir = data.empty() ? folder_.path() : data,
                   .listener = {.address = "127.0.0.1", .port = 0, .trusted = trusted},
                   .limits = limits},
                  *this),
          port_(server_.listener().port()),
          thread_([this] { server_.loop().run(); }) {}
    RunningServer(const RunningServer&) = delete;
    RunningServer& operator=(const RunningServer&) = delete;
    ~RunningServer() override {
        server_.loop().stop();
        thread_.join();
    }

    std::uint16_t port() const { return port_; }

    std::string log() {
        const std::lock_guard lock(mutex_);
        return log_;
    }

private:
    void write(server::Severity severity, std::string_view line) override {
        if (severity == server::Severity::debug) return;
        const std::lock_guard lock(mutex_);
        log_.append(line).append("\n");
    }

    std::mutex mutex_;
    std::string log_;
    TemporaryFolder folder_;
    server::Server server_;
    std::uint16_t port_;
    std::thread thread_;
};

inline std::vector<server::IpRange> loopback() {
    return {server::IpRange::parse("127.0.0.0/8").value()};
}

}  // namespace chess::test
