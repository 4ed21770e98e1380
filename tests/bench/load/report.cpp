#include "tests/bench/load/report.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "common/json/value.hpp"

namespace chess::load {

namespace {

struct Figure {
    const char* key;
    const char* label;
    std::optional<double> value;
    int decimals = 0;
};

std::vector<Figure> figures_of(const Report& report) {
    const auto real = [](const auto& number) { return static_cast<double>(number); };
    const auto size = [&](const std::optional<std::int64_t>& known) {
        return known ? std::optional(real(*known)) : std::nullopt;
    };
    const auto if_any = [](const DelayHistogram& delays, double value) {
        return delays.count() > 0 ? std::optional(value) : std::nullopt;
    };
    const DelayHistogram& played = report.players.delays;
    const DelayHistogram& watched = report.spectators.delays;
    const double moves = real(played.count());
    return {
        {"connections", "Connections", real(report.connections)},
        {"moves", "Moves", moves},
        {"moves_per_second", "Moves a second", if_any(played, moves / report.seconds)},
        {"p50_ms", "Move to opponent, p50 (ms)", if_any(played, played.quantile(0.5)), 2},
        {"p99_ms", "Move to opponent, p99 (ms)", if_any(played, played.quantile(0.99)), 2},
        {"p999_ms", "Move to opponent, p99.9 (ms)", if_any(played, played.quantile(0.999)), 2},
        {"max_ms", "Move to opponent, longest (ms)", if_any(played, played.quantile(1)), 2},
        {"late", "Due before the last had arrived", real(report.players.late)},
        {"spectator_p99_ms", "Move to spectator, p99 (ms)", if_any(watched, watched.quantile(0.99)), 2},
        {"spectator_max_ms", "Move to spectator, longest (ms)", if_any(watched, watched.quantile(1)), 2},
        {"state_bytes", "Bytes in a state", if_any(played, real(report.players.state_bytes) / moves)},
        {"cpu_us_per_move", "Server CPU a move (us)",
         report.cpu_seconds ? if_any(played, *report.cpu_seconds * 1e6 / moves) : std::nullopt, 1},
        {"warm_kib", "Server memory, warmed up (KiB)", size(report.warm)},
        {"connected_kib", "Server memory, connected (KiB)", size(report.connected)},
        {"end_kib", "Server memory, at the end (KiB)",
         report.by_tenth.empty() ? std::nullopt : size(report.by_tenth.back())},
        {"errors", "Errors", real(report.error_count())},
    };
}

std::map<std::string, std::int64_t> errors_of(const Report& report) {
    std::map<std::string, std::int64_t> errors = report.players.errors;
    for (const auto& [what, times] : report.spectators.errors) errors["spectators: " + what] = times;
    return errors;
}

}  // namespace

std::int64_t Report::error_count() const {
    std::int64_t count = 0;
    for (const auto& [what, times] : errors_of(*this)) count += times;
    return count;
}

std::string Report::table() const {
    std::string lines;
    for (const Figure& figure : figures_of(*this)) {
        if (figure.value) lines += fmt::format("{:<34}{:>12.{}f}\n", figure.label, *figure.value, figure.decimals);
    }
    for (const auto& [what, times] : errors_of(*this)) lines += fmt::format("  {:<32}{:>12}\n", what, times);
    return lines;
}

std::string Report::json() const {
    nlohmann::ordered_json object;
    for (const Figure& figure : figures_of(*this)) {
        object[figure.key] = nullptr;
        if (figure.value) object[figure.key] = *figure.value;
    }
    object["kib_by_tenth"] = by_tenth;
    object["errors_by_kind"] = errors_of(*this);
    return object.dump() + '\n';
}

}  // namespace chess::load
