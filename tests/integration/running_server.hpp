#pragma once

#include <mutex>
#include <thread>

#include "server/full/full_server.hpp"
#include "tests/harness/paths.hpp"

namespace chess::test {

/// The whole server on a thread of the test's own process, where the sanitizers can see it.
class RunningServer final : private server::Log {
public:
    /// Without a data folder, it has a temporary one.
    explicit RunningServer(const std::filesystem::path& data = {}, const server::Limits& limits = {},
                           const std::vector<server::IpRange>& trusted = {})
        : RunningServer(
              server::Options{.data_dir = data, .listener = {.networks = {.trusted = trusted}}, .limits = limits}, {}) {
    }

    RunningServer(const server::Options& options, std::span<const server::PageFile> page)
        : server_(on_loopback(options), page, *this),
          port_(server_.core().port()),
          thread_([this] { server_.core().loop().run(); }) {}

    RunningServer(const RunningServer&) = delete;
    RunningServer& operator=(const RunningServer&) = delete;
    ~RunningServer() override {
        server_.core().loop().stop();
        thread_.join();
    }

    std::uint16_t port() const { return port_; }

    std::string log() {
        const std::lock_guard lock(mutex_);
        return log_;
    }

private:
    server::Options on_loopback(server::Options options) const {
        if (options.data_dir.empty()) options.data_dir = folder_.path();
        options.listener.address = "127.0.0.1";
        options.listener.port = 0;
        if (!options.openings) options.openings.emplace();  // No test depends on what is installed.
        return options;
    }

    void write(server::Severity severity, std::string_view line) override {
        if (severity == server::Severity::debug) return;
        const std::lock_guard lock(mutex_);
        log_.append(line).append("\n");
    }

    std::mutex mutex_;
    std::string log_;
    TemporaryFolder folder_;
    server::FullServer server_;
    std::uint16_t port_;
    std::thread thread_;
};

inline std::vector<server::IpRange> loopback() {
    return {server::IpRange::parse("127.0.0.0/8").value()};
}

}  // namespace chess::test
