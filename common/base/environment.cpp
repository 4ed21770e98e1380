#include "common/base/environment.hpp"

#include <cstdlib>

#include <sys/resource.h>

namespace chess {
namespace {

std::optional<std::filesystem::path> xdg_folder(const std::string& variable, const char* under_home) {
    constexpr const char* project = "terminal-chess";
    // The XDG specification says to ignore a relative path.
    if (const auto base = environment(variable); base && base->starts_with('/'))
        return std::filesystem::path(*base) / project;
    if (const auto home = environment("HOME")) return std::filesystem::path(*home) / under_home / project;
    return std::nullopt;
}

}  // namespace

std::optional<std::string> environment(const std::string& name) {
    const char* value = std::getenv(name.c_str());  // NOLINT(concurrency-mt-unsafe): nothing here sets variables.
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

bool is_in_environment(const std::string& name) {
    return std::getenv(name.c_str()) != nullptr;  // NOLINT(concurrency-mt-unsafe): as above.
}

std::optional<std::filesystem::path> config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}
std::optional<std::filesystem::path> data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}
std::optional<std::filesystem::path> state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

std::filesystem::path with_home(const std::string& path) {
    const auto home = environment("HOME");
    return path.starts_with("~/") && home ? *home + path.substr(1) : path;
}

void allow_all_open_files() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace chess
