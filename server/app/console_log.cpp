#include "server/app/console_log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "common/base/text.hpp"

namespace chess::server {

ConsoleLog::ConsoleLog()
    : logger_(std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::stderr_sink_mt>())) {
    logger_->set_pattern("%Y-%m-%d %H:%M:%S %l %v");
}

void ConsoleLog::info(std::string_view line) {
    logger_->log(spdlog::level::info, spdlog::string_view_t(text::printable(line)));
}
void ConsoleLog::warn(std::string_view line) {
    logger_->log(spdlog::level::warn, spdlog::string_view_t(text::printable(line)));
}

}  // namespace chess::server
