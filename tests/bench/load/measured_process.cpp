#include "tests/bench/load/measured_process.hpp"

#include <cstdint>
#include <ctime>
#include <fstream>
#include <memory>
#include <optional>
#include <string>

#include <fmt/format.h>

namespace chess::load {

MeasuredProcess::MeasuredProcess(const Plan& plan) : port_(plan.port.value_or(0)), pid_(plan.pid) {
    if (plan.port) return;
    test::Arguments command{
        test::program("chess-server"), "--bind", "127.0.0.1", "--port", "0", "--trust", "127.0.0.1"};
    if (plan.data_dir) command.insert(command.end(), {"--data-dir", *plan.data_dir});
    if (plan.relay_bytes) command = {test::program("chess-relay"), std::to_string(*plan.relay_bytes)};
    program_ = std::make_unique<test::Program>(command);
    port_ = program_->announced_port();
    pid_ = program_->process().id();
}

std::optional<double> MeasuredProcess::cpu_seconds() const {
    clockid_t clock{};
    timespec used{};
    if (!pid_ || clock_getcpuclockid(*pid_, &clock) != 0 || clock_gettime(clock, &used) != 0) return std::nullopt;
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::optional<std::int64_t> MeasuredProcess::resident_kibibytes() const {
    // The figure in `status` is only an estimate.
    std::ifstream maps(fmt::format("/proc/{}/smaps_rollup", pid_.value_or(0)));
    for (std::string word; maps >> word;) {
        if (std::int64_t size = 0; word == "Rss:" && maps >> size) return size;
    }
    return std::nullopt;
}

}  // namespace chess::load
