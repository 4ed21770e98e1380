#include "tests/harness/process.hpp"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/harness/socket.hpp"

namespace chess::test {
namespace {

std::vector<char*> pointers_to(Arguments& strings) {
    std::vector<char*> pointers;
    for (std::string& string : strings) pointers.push_back(string.data());
    pointers.push_back(nullptr);
    return pointers;
}

pid_t spawn(Arguments command, const Environment& environment, const std::function<void()>& prepare) {
    Arguments variables;
    for (const auto& [name, value] : environment) variables.push_back(std::string(name).append("=").append(value));
    const auto argv = pointers_to(command);
    const auto envp = pointers_to(variables);
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot fork");
    if (child > 0) return child;
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    prepare();
    execve(argv[0], argv.data(), envp.data());
    _exit(127);
}

Environment at_home(Environment environment, const TemporaryFolder& folder, const std::string& input) {
    write_file(folder / "input", input);
    write_file(folder / "output", "");
    environment.emplace("HOME", folder.path());
    return environment;
}

Arguments server_command(Arguments options) {
    options.insert(options.begin(), {program("chess-server"), "--bind", "127.0.0.1", "--port", "0"});
    return options;
}

/// What a test sees should not depend on the machine's book, which is also slow to read under the sanitizers.
Environment without_installed_book(Environment environment) {
    environment.try_emplace("CHESS_OPENINGS");
    return environment;
}

}  // namespace

void eventually(const std::function<bool()>& condition, const std::function<std::string()>& what) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("timed out waiting for " + what());
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

Process::Process(const Arguments& command, const Environment& environment, const std::function<void()>& prepare)
    : id_(spawn(command, environment, prepare)) {}

Process::~Process() {
    if (status_) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
    if (!status_) kill(id_, number);
}

std::optional<int> Process::status() {
    if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_)
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -WTERMSIG(raw);
    return status_;
}

int Process::wait() {
    eventually([this] { return status().has_value(); }, [] { return "a program to end"; });
    return status_.value_or(-1);
}

Program::Program(const Arguments& command, Environment environment, const std::string& input)
    : process_(command, at_home(std::move(environment), folder_, input),
               [in = folder_ / "input", out = folder_ / "output"] {
                   dup2(open(in.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
                   dup2(open(out.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), STDOUT_FILENO);
                   dup2(STDOUT_FILENO, STDERR_FILENO);
               }) {}

void Program::await_output(const std::string& wanted) const {
    eventually([&] { return output().find(wanted) != std::string::npos; },
               [&] { return wanted + " in:\n" + output(); });
}

std::uint16_t Program::announced_port(const std::string& announcement) {
    eventually([&] { return output().find(announcement) != std::string::npos || process_.status(); },
               [&] { return announcement + " in:\n" + output(); });
    const std::string log = output();
    if (log.find(announcement) == std::string::npos) throw std::runtime_error("the server did not start: " + log);
    return static_cast<std::uint16_t>(std::stoi(log.substr(log.find(announcement) + announcement.size())));
}

ServerProgram::ServerProgram(Arguments options, Environment environment)
    : Program(server_command(std::move(options)), without_installed_book(std::move(environment))),
      port_(announced_port()) {}

}  // namespace chess::test
