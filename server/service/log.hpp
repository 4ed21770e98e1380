#pragma once

#include <string_view>

namespace chess::server {

/// Lines for the operator. A player's mistake is not one, and a token never is. May be used from any thread.
class Log {
public:
    virtual ~Log() = default;
    virtual void info(std::string_view line) = 0;
    virtual void warn(std::string_view line) = 0;
};

}  // namespace chess::server
