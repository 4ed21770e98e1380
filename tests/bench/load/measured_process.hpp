#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "tests/bench/load/plan.hpp"
#include "tests/harness/process.hpp"

namespace chess::load {

/// The process under load: a server that is started here, the relay, or a server that was running.
class MeasuredProcess {
public:
    explicit MeasuredProcess(const Plan& plan);

    std::uint16_t port() const { return port_; }

    /// User and system time of all threads. This and the next are nothing if the process is not known, or gone.
    std::optional<double> cpu_seconds() const;
    std::optional<std::int64_t> resident_kibibytes() const;

private:
    std::unique_ptr<test::Program> program_;
    std::uint16_t port_ = 0;
    std::optional<pid_t> pid_;
};

}  // namespace chess::load
