#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "tests/harness/paths.hpp"

namespace chess::test {

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

/// Checks the condition until it holds, and throws if that takes longer than `patience`.
void eventually(const std::function<bool()>& condition, const std::function<std::string()>& what);

/// A child process with nothing of the test's environment. It is killed if it is still running at the end.
class Process {
public:
    /// `prepare` runs in the child, before the program replaces it.
    Process(const Arguments& command, const Environment& environment, const std::function<void()>& prepare);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    void signal(int number) const;

    /// The exit status, or minus the signal that ended it. Nothing while it runs.
    std::optional<int> status();
    int wait();

private:
    pid_t id_;
    std::optional<int> status_;
};

/// A program with its output in a file, and its home in a temporary folder.
class Program {
public:
    explicit Program(const Arguments& command, Environment environment = {}, const std::string& input = "");

    Process& process() { return process_; }
    std::string output() const { return read_file(folder_ / "output"); }
    void await_output(const std::string& wanted) const;

    /// Waits for a line with these words, which end in "127.0.0.1:", and returns the port after them.
    std::uint16_t announced_port(const std::string& announcement = "listening on 127.0.0.1:");

private:
    TemporaryFolder folder_;
    Process process_;
};

/// The real chess-server, on loopback.
class ServerProgram : public Program {
public:
    explicit ServerProgram(Arguments options = {}, Environment environment = {});

    std::uint16_t port() const { return port_; }
    std::string address() const { return "127.0.0.1:" + std::to_string(port_); }

private:
    std::uint16_t port_;
};

}  // namespace chess::test
