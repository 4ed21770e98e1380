#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "server/service/core/throttle.hpp"
#include "server/service/ports/log.hpp"

namespace spdlog {
class logger;
}

namespace chess::server {

struct LogOptions {
    Severity least = Severity::info;
    bool json = false;
};

/// Lines with the time and a level, on standard error. Past a number a minute, those of one level are only counted.
class ConsoleLog final : public Log {
public:
    static constexpr std::size_t most_lines_a_minute = 100;

    explicit ConsoleLog(const LogOptions& options);
    ConsoleLog(const ConsoleLog&) = delete;
    ConsoleLog& operator=(const ConsoleLog&) = delete;
    ~ConsoleLog() override;

    void write(Severity severity, std::string_view line) override;

private:
    void print(Severity severity, std::string_view line);
    void print_omissions(Severity severity);

    LogOptions options_;
    std::shared_ptr<spdlog::logger> logger_;
    std::mutex mutex_;
    Throttle<Severity> throttle_{most_lines_a_minute, std::chrono::minutes(1)};
    std::map<Severity, std::int64_t> omitted_;
};

}  // namespace chess::server
