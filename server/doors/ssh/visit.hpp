#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "common/io/descriptor.hpp"
#include "server/doors/listener/ssh_limits.hpp"
#include "server/doors/ssh/client_process.hpp"
#include "server/doors/ssh/ssh_connection.hpp"
#include "server/service/ports/log.hpp"

namespace chess::server {

/// One ssh connection from its first byte to its last: the login, and then bytes between the visitor and their client.
/// It blocks, and so has a thread of its own.
class Visit {
public:
    /// What all visits share.
    struct Settings {
        HostKey host_key;
        std::string client_program;
        SshLimits limits;
    };

    /// Gets the server's end of the client's session, and the fingerprint of the visitor's key. On the visit's thread.
    using OpenSession = std::function<void(io::Descriptor, std::optional<std::string> key)>;

    Visit(io::Descriptor socket, const Settings& settings, Log& log);

    /// With a refusal, it goes only as far as it must to say that.
    void run(const std::optional<std::string>& refusal, const OpenSession& open_session);

    /// Has `run` return soon. For any thread.
    void stop();

private:
    /// Returns false if the visit is over.
    bool await_request(SshConnection& ssh, Instant deadline) const;
    void serve(SshConnection& ssh, const OpenSession& open_session);

    /// Returns why the visitor is put out, or nothing if they or the client have ended it.
    std::optional<std::string> relay(SshConnection& ssh, const ClientProcess& client) const;
    std::optional<std::string> reason_to_end(const SshConnection& ssh) const;
    void linger() const;

    io::Descriptor socket_;
    const Settings& settings_;
    Log& log_;
    std::atomic<bool> is_stopping_ = false;
    std::atomic<bool> is_in_key_exchange_ = true;
};

}  // namespace chess::server
