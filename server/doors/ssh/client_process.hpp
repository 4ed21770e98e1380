#pragma once

#include <optional>
#include <string>

#include <sys/types.h>

#include "common/io/descriptor.hpp"
#include "server/doors/ssh/visit_request.hpp"

namespace chess::server {

/// The chess-client of one visitor. It holds its terminal and its session, and no other descriptor. It ends with this
/// object, and by itself when either of the two is closed.
class ClientProcess {
public:
    /// Throws `std::system_error` if it cannot be started.
    ClientProcess(const std::string& program, const ClientLaunch& launch);
    ClientProcess(const ClientProcess&) = delete;
    ClientProcess& operator=(const ClientProcess&) = delete;
    ~ClientProcess() { stop(); }

    /// What it prints is read here, and what the visitor types is written. It does not block.
    int terminal() const { return terminal_.number(); }

    /// The server's end of its session.
    io::Descriptor take_session() { return std::move(session_); }

    void resize(WindowSize size) const;

    /// Only without a pseudo-terminal does the input have an end.
    void end_input() const;

    /// For when it has closed its terminal. Returns its exit status, or nothing if a signal ended it.
    std::optional<int> await_exit();

    /// Why a visitor's client could not confine itself on this machine, if so. It runs one to find out.
    static std::optional<std::string> obstacle_to_confinement(const std::string& program);

private:
    void stop();

    io::Descriptor terminal_;
    io::Descriptor session_;
    pid_t process_ = -1;
};

}  // namespace chess::server
