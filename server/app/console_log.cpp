#include "server/app/console_log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "common/base/text.hpp"
#include "common/json/value.hpp"

namespace chess::server {

ConsoleLog::ConsoleLog(const LogOptions& options)
    : options_(options),
      logger_(std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::stderr_sink_st>())) {
    logger_->set_level(spdlog::level::debug);
    if (options.json) {
        logger_->set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})",
                             spdlog::pattern_time_type::utc);
    } else {
        logger_->set_pattern("%Y-%m-%d %H:%M:%S %l %v");
    }
}

ConsoleLog::~ConsoleLog() {
    for (const Severity severity : values_of(Severity{})) print_omissions(severity);
}

void ConsoleLog::write(Severity severity, std::string_view line) {
    if (severity < options_.least) return;
    const std::lock_guard lock(mutex_);
    const Instant now = std::chrono::steady_clock::now();
    if (throttle_.is_blocked(severity, now)) {
        ++omitted_[severity];
        return;
    }
    throttle_.strike(severity, now);
    print_omissions(severity);
    print(severity, line);
}

void ConsoleLog::print(Severity severity, std::string_view line) {
    constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
    const std::string safe = options_.json ? json::dump(text::printable(line)) : text::printable(line);
    logger_->log(levels.at(static_cast<std::size_t>(severity)), spdlog::string_view_t(safe));
}

void ConsoleLog::print_omissions(Severity severity) {
    if (const auto entry = omitted_.extract(severity))
        print(severity, "lines left out: " + std::to_string(entry.mapped()));
}

}  // namespace chess::server
