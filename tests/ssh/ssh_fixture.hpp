#pragma once

#include <filesystem>

#include <gmock/gmock.h>

#include "common/base/text.hpp"
#include "tests/support/process_tree.hpp"
#include "tests/support/pseudo_terminal.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {

/// The real server, and OpenSSH's ssh with nothing of the user's: no settings, no agent, and only the server's logged
/// key.
class Ssh : public testing::Test {
protected:
    Ssh() { start(); }

    void start(Arguments options = {}) {
        options.insert(options.end(), {"--data-dir", folder_ / "data"});
        server_.reset();
        server_.emplace(options);
        const std::string log = server_->output();
        const std::size_t line = log.find("ssh-ed25519 ");
        if (line != std::string::npos && !std::filesystem::exists(folder_ / "known_hosts"))
            write_file(folder_ / "known_hosts", "club " + log.substr(line, log.find('\n', line) - line) + '\n');
    }

    /// The options that offer a key of that name, which is made on first use.
    Arguments key(const std::string& name) const {
        if (!std::filesystem::exists(folder_ / name))
            Program({"/usr/bin/ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder_ / name}).process().wait();
        return {"-i", folder_ / name};
    }

    Arguments client_options() const {
        return {"-F", "/dev/null",
                "-o", "Port=" + std::to_string(server_->port()),
                "-o", "IdentitiesOnly=yes",
                "-o", "IdentityFile=none",
                "-o", "HostKeyAlias=club",
                "-o", "StrictHostKeyChecking=yes",
                "-o", "UserKnownHostsFile=" + std::string(folder_ / "known_hosts")};
    }

    Arguments ssh(const Arguments& options, const Arguments& command = {}, const std::string& user = "alice") const {
        Arguments words{"/usr/bin/ssh"};
        for (const Arguments& more : {client_options(), options, {"-l", user, "127.0.0.1"}, command})
            words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    /// Runs it without a terminal, and returns its exit status and all that it printed.
    static std::pair<int, std::string> outcome_of(const Arguments& command, const std::string& input = "") {
        Program program(command, {}, input);
        const int status = program.process().wait();
        return {status, program.output()};
    }

    std::vector<pid_t> visitors() { return descendants_called("chess-client", server_->process().id()); }

    void await_no_visitors() {
        eventually([&] { return visitors().empty(); }, [] { return "the end of every visitor's process"; });
    }

    TemporaryFolder folder_;
    std::optional<ServerProgram> server_;
};

}  // namespace chess::test
