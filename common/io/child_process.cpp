#include "common/io/child_process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/environment.hpp"
#include "common/base/text.hpp"
#include "common/io/spawn.hpp"

#ifndef __linux__
extern char** environ;
#endif

namespace chess::io {
namespace {

/// Closes the ends that have not been taken.
class Pipe {
public:
    Pipe() {
        if (pipe(ends_.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
        for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        for (const int end : ends_) close(end);
    }

    int reading() const { return ends_[0]; }
    int writing() const { return ends_[1]; }
    int take_reading() { return std::exchange(ends_[0], -1); }
    int take_writing() { return std::exchange(ends_[1], -1); }

private:
    std::array<int, 2> ends_{};
};

std::vector<std::string> variables_without(const std::vector<std::string>& prefixes) {
    std::vector<std::string> variables;
    for (char* const* variable = environ; *variable != nullptr; ++variable) {
        const auto begins_it = [&](const std::string& prefix) {
            return std::string_view(*variable).starts_with(prefix);
        };
        if (std::ranges::none_of(prefixes, begins_it)) variables.emplace_back(*variable);
    }
    return variables;
}

/// Starts a process group that is killed when the other end of that pipe closes. An engine may be a script that starts
/// the real one, which no signal on the parent's death would reach. The watcher is a shell, since a copy of this
/// process would keep all its memory.
pid_t spawn_watcher(int lifeline) {
    return spawn({.command = {"/bin/sh", "-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0", "chess-watcher"},
                  .descriptors = {lifeline, dev_null, dev_null},
                  .group = new_group});
}

}  // namespace

ChildProcess::ChildProcess(Loop& loop, const Config& config, Handlers handlers)
    : handlers_(std::move(handlers)), time_to_stop_(config.time_to_stop), next_read_(loop) {
    Pipe input;
    Pipe output;
    Pipe lifeline;
    // The watcher comes first, so that the child is never without one.
    watcher_ = spawn_watcher(lifeline.reading());
    try {
        child_ = spawn(
            {.command = config.command,
             .variables = variables_without(config.withheld_prefixes),
             .descriptors = {input.reading(), output.writing(), config.hears_errors ? output.writing() : dev_null},
             .group = watcher_});
    } catch (const std::system_error&) {
        stop();
        throw;
    }
    lifeline_ = lifeline.take_writing();
    input_ = input.take_writing();
    fcntl(input_, F_SETFL, O_NONBLOCK);
    output_.emplace(loop, output.take_reading());
    read();
}

ChildProcess::~ChildProcess() {
    stop();
    close(input_);
    close(lifeline_);
}

bool ChildProcess::send(std::string line) const {
    line += '\n';
    return write(input_, line.data(), line.size()) == std::ssize(line);
}

void ChildProcess::read() {
    if (!output_) return;
    output_->read([this](std::string_view bytes) {
        if (bytes.empty()) return std::function(handlers_.on_end)();
        // A program that floods gets a share of the loop, and is then held up by its own full pipe.
        next_read_.set(Millis(bytes.size() / 2048), [this] { read(); });
        deliver(bytes);
    });
}

void ChildProcess::deliver(std::string_view bytes) {
    const std::weak_ptr alive = alive_;
    const auto on_line = handlers_.on_line;
    while (!alive.expired()) {
        const std::size_t end = bytes.find('\n');
        partial_ += bytes.substr(0, std::min(end, longest_line - partial_.size()));
        if (end == std::string_view::npos) return;
        bytes.remove_prefix(end + 1);
        const std::string line = std::exchange(partial_, {});
        on_line(text::trim(line));
    }
}

void ChildProcess::stop() const {
    if (child_ > 0) kill(child_, SIGTERM);
    // Neither is reaped before the last signal, so that its number cannot have gone to another.
    siginfo_t ended{};
    constexpr int step_ms = 2;
    for (Millis waited{}; child_ > 0 && waited < time_to_stop_ && ended.si_pid == 0; waited += Millis(step_ms)) {
        poll(nullptr, 0, step_ms);
        waitid(P_PID, static_cast<id_t>(child_), &ended, WEXITED | WNOHANG | WNOWAIT);
    }
    kill(-watcher_, SIGKILL);
    for (const pid_t process : {child_, watcher_}) {
        if (process <= 0) continue;
        kill(process, SIGKILL);
        while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

bool is_program(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

std::optional<std::string> program_beside_this_one(const std::string& name) {
    std::error_code ignored;
    const std::filesystem::path beside =
        std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename(name);
    if (!beside.is_absolute() || !is_program(beside)) return std::nullopt;
    return beside.string();
}

std::optional<std::string> find_program(const std::string& name, const std::vector<std::string>& other_folders) {
    if (name.find('/') != std::string::npos) return with_home(name).string();
    const std::string path = environment("PATH").value_or("");
    std::vector<std::string_view> folders = text::split(path, ":");
    folders.insert(folders.end(), other_folders.begin(), other_folders.end());
    for (const std::string_view folder : folders) {
        const std::filesystem::path file = std::filesystem::path(folder) / name;
        if (is_program(file)) return file.string();
    }
    return std::nullopt;
}

}  // namespace chess::io
