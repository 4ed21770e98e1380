#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/base/enums.hpp"

namespace chess::server {

enum class Severity : std::uint8_t { debug, info, warning, error };

constexpr auto values_of(Severity /*any*/) {
    return values_up_to<Severity::error>();
}
constexpr std::string_view name_of(Severity severity) {
    return std::array{"debug", "info", "warning", "error"}.at(static_cast<std::size_t>(severity));
}

/// Lines for the operator. A player's mistake is one only for debugging, and a token never is. May be used from any
/// thread.
class Log {
public:
    virtual ~Log() = default;

    virtual void write(Severity severity, std::string_view line) = 0;

    void debug(std::string_view line) { write(Severity::debug, line); }
    void info(std::string_view line) { write(Severity::info, line); }
    void warn(std::string_view line) { write(Severity::warning, line); }
    void error(std::string_view line) { write(Severity::error, line); }
};

}  // namespace chess::server
