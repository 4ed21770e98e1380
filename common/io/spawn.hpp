#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace chess::io {

inline constexpr int dev_null = -1;
inline constexpr pid_t new_group = 0;

struct Spawn {
    std::vector<std::string> command;    ///< The program's path, and its arguments.
    std::vector<std::string> variables;  ///< Its whole environment.

    /// What it gets as 0, 1, 2 and so on, and it gets no other. None may be a number that an earlier one takes.
    std::vector<int> descriptors;
    std::optional<pid_t> group;  ///< Without one, this process's.
};

/// Starts a program without a shell, and without a fork, which would stall this process's other threads while it copied
/// their page tables. Throws `std::system_error` if it cannot.
pid_t spawn(Spawn plan);

}  // namespace chess::io
