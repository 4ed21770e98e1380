#include "client/net/child_process.hpp"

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

#ifdef __linux__
#include <sys/prctl.h>
#else
extern char** environ;
#endif

namespace chess::client {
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

// These three run between fork and exec, and so allocate nothing.

void close_from(int first) {
#ifdef __GLIBC__
    closefrom(first);
#else
    for (int descriptor = first; descriptor < getdtablesize(); ++descriptor) close(descriptor);
#endif
}

[[noreturn]] void exec_child(char* const* arguments, char* const* variables, const std::array<int, 4>& descriptors) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    std::signal(SIGPIPE, SIG_DFL);
    for (int number = 0; const int descriptor : descriptors) dup2(descriptor, number++);
    constexpr int report = 3;
    fcntl(report, F_SETFD, FD_CLOEXEC);
    close_from(report + 1);
    execve(arguments[0], arguments, variables);
    const int cause = errno;
    _exit(write(report, &cause, sizeof cause) > 0 ? 1 : 2);
}

/// An engine may be a script that starts the real one, which no signal on the parent's death would reach.
[[noreturn]] void run_watcher(pid_t group, int lifeline) {
    setpgid(0, group);
#ifdef __linux__
    prctl(PR_SET_NAME, "chess-watcher");
#endif
    for (const int signal : {SIGTERM, SIGHUP, SIGINT}) std::signal(signal, SIG_IGN);
    dup2(lifeline, STDIN_FILENO);
    close_from(STDIN_FILENO + 1);
    for (char none = 0; ::read(STDIN_FILENO, &none, 1) < 0 && errno == EINTR;) {
    }
    kill(-group, SIGKILL);
    _exit(0);
}

}  // namespace

ChildProcess::ChildProcess(ClientLoop& loop, const Config& config, Handlers handlers)
    : handlers_(std::move(handlers)), time_to_stop_(config.time_to_stop), next_read_(loop) {
    std::vector<std::string> command = config.command;
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    std::vector<char*> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        if (config.withheld_prefix.empty() || !std::string_view(*variable).starts_with(config.withheld_prefix))
            variables.push_back(*variable);
    }
    variables.push_back(nullptr);

    Pipe input;
    Pipe output;
    Pipe lifeline;
    Pipe report;
    child_ = fork();
    if (child_ == 0)
        exec_child(arguments.data(), variables.data(),
                   {input.reading(), output.writing(),
                    config.hears_errors ? output.writing() : open("/dev/null", O_WRONLY), report.writing()});
    int cause = child_ < 0 ? errno : 0;
    close(report.take_writing());
    while (::read(report.reading(), &cause, sizeof cause) < 0 && errno == EINTR) {
    }
    if (cause == 0) watcher_ = fork();
    if (watcher_ == 0) run_watcher(child_, lifeline.reading());
    if (watcher_ < 0) {
        cause = cause != 0 ? cause : errno;
        stop();
        throw std::system_error(cause, std::generic_category(), "cannot start " + config.command.front());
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
    if (child_ <= 0) return;
    kill(child_, SIGTERM);
    // It is not reaped before the last signal, so that its number cannot have gone to another.
    siginfo_t ended{};
    constexpr int step_ms = 2;
    for (Millis waited{}; waited < time_to_stop_ && ended.si_pid == 0; waited += Millis(step_ms)) {
        poll(nullptr, 0, step_ms);
        waitid(P_PID, static_cast<id_t>(child_), &ended, WEXITED | WNOHANG | WNOWAIT);
    }
    kill(-child_, SIGKILL);
    for (const pid_t process : {child_, watcher_}) {
        if (process <= 0) continue;
        kill(process, SIGKILL);
        while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

std::optional<std::string> find_program(const std::string& name, const std::vector<std::string>& other_folders) {
    if (name.find('/') != std::string::npos) return with_home(name).string();
    const std::string path = environment("PATH").value_or("");
    std::vector<std::string_view> folders = text::split(path, ":");
    folders.insert(folders.end(), other_folders.begin(), other_folders.end());
    for (const std::string_view folder : folders) {
        const std::filesystem::path file = std::filesystem::path(folder) / name;
        if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0)
            return file.string();
    }
    return std::nullopt;
}

}  // namespace chess::client
