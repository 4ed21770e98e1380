#pragma once

#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include <sys/types.h>

#include "common/io/loop.hpp"

namespace chess::io {

/// A program that is started without a shell and spoken to in lines. Neither it nor anything that it starts outlives
/// this object or this process, however that ends. It gets no descriptor but its own three, and the priority of the
/// thread that starts it.
class ChildProcess {
public:
    static constexpr std::size_t longest_line = 8192;  ///< The rest of a longer one is dropped.

    struct Config {
        std::vector<std::string> command;  ///< The program's path, and its arguments.
        bool hears_errors = false;         ///< Standard error comes as lines too. Otherwise it is dropped.
        Millis time_to_stop{};             ///< Between SIGTERM and SIGKILL, during which the destructor waits.
        std::vector<std::string> withheld_prefixes;  ///< Of the environment variables that it does not get.
    };

    /// Either may destroy the child.
    struct Handlers {
        std::function<void(std::string_view)> on_line;
        std::function<void()> on_end;
    };

    /// Throws `std::system_error` if the program cannot be started.
    ChildProcess(Loop& loop, const Config& config, Handlers handlers);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Never waits. Returns false if the program has gone, or has left a pipe's worth unread.
    bool send(std::string line) const;

private:
    void read();
    void deliver(std::string_view bytes);
    void stop() const;

    Handlers handlers_;
    Millis time_to_stop_;
    pid_t child_ = -1;
    pid_t watcher_ = -1;  ///< It leads the process group.
    int input_ = -1;
    int lifeline_ = -1;
    std::optional<DescriptorReader> output_;
    Timer next_read_;
    std::string partial_;
    std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

/// Whether that is a file which this process may run.
bool is_program(const std::string& path);

/// The path of the program of that name in the folder of the one that is running.
std::optional<std::string> program_beside_this_one(const std::string& name);

/// The path of a program: as given if it has a slash, or else on PATH or in one of the other folders.
std::optional<std::string> find_program(const std::string& name, const std::vector<std::string>& other_folders = {});

}  // namespace chess::io
