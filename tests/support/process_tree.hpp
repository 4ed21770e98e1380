#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include <sys/types.h>

// What Linux says of the processes that a program under test has started.
namespace chess::test {

inline std::filesystem::path proc_folder_of(pid_t process) {
    return "/proc/" + std::to_string(process);
}

/// Whichever of its threads started them.
inline std::vector<pid_t> descendants_of(pid_t process) {
    std::vector<pid_t> found;
    std::error_code has_gone;
    for (const auto& thread : std::filesystem::directory_iterator(proc_folder_of(process) / "task", has_gone)) {
        std::ifstream children(thread.path() / "children");
        for (pid_t child = 0; children >> child;) {
            found.push_back(child);
            std::ranges::copy(descendants_of(child), std::back_inserter(found));
        }
    }
    return found;
}

/// Empty if there is no such process.
inline std::string status_line_of(pid_t process) {
    std::string status;
    std::getline(std::ifstream(proc_folder_of(process) / "stat"), status);
    return status;
}

inline std::vector<pid_t> descendants_called(const std::string& name, pid_t process) {
    std::vector<pid_t> found = descendants_of(process);
    std::erase_if(found, [&](pid_t one) { return status_line_of(one).find("(" + name + ")") == std::string::npos; });
    return found;
}

inline bool has_ended(pid_t process) {
    const std::string status = status_line_of(process);
    return status.empty() || status.find(") Z ") != std::string::npos;
}

}  // namespace chess::test
