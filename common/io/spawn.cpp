#include "common/io/spawn.hpp"

#include <algorithm>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

namespace chess::io {
namespace {

/// Ends in a null pointer.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

}  // namespace

pid_t spawn(Spawn plan) {
    const std::vector<char*> arguments = pointers_to(plan.command);
    const std::vector<char*> variables = pointers_to(plan.variables);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int number = 0; const int descriptor : plan.descriptors) {
        if (descriptor == dev_null) {
            posix_spawn_file_actions_addopen(&files, number++, "/dev/null", O_RDWR, 0);
        } else {
            posix_spawn_file_actions_adddup2(&files, descriptor, number++);
        }
    }
#ifdef __APPLE__
    constexpr short close_the_rest = POSIX_SPAWN_CLOEXEC_DEFAULT;
#else
    constexpr short close_the_rest = 0;
    posix_spawn_file_actions_addclosefrom_np(&files, static_cast<int>(plan.descriptors.size()));
#endif
    sigset_t no_longer_ignored;
    sigemptyset(&no_longer_ignored);
    sigaddset(&no_longer_ignored, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &no_longer_ignored);
    posix_spawnattr_setpgroup(&attributes, plan.group.value_or(new_group));
    const int sets_group = plan.group ? POSIX_SPAWN_SETPGROUP : 0;
    posix_spawnattr_setflags(&attributes, static_cast<short>(POSIX_SPAWN_SETSIGDEF | sets_group | close_the_rest));

    pid_t process = -1;
    const int cause = posix_spawn(&process, arguments.front(), &files, &attributes, arguments.data(), variables.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (cause != 0) throw std::system_error(cause, std::generic_category(), "cannot start " + plan.command.front());
    return process;
}

}  // namespace chess::io
