#pragma once

#include <memory>

#include "server/service/log.hpp"

namespace spdlog {
class logger;
}

namespace chess::server {

/// Lines with the time and a level, on standard error.
class ConsoleLog final : public Log {
public:
    ConsoleLog();
    void info(std::string_view line) override;
    void warn(std::string_view line) override;

private:
    std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace chess::server
