#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <poll.h>

#include "common/base/time.hpp"
#include "server/doors/ssh/host_key.hpp"
#include "server/doors/ssh/visit_request.hpp"

namespace chess::server {

/// The SSH protocol with one visitor, for one thread. It lets anyone in, opens one session channel, and forwards
/// nothing. This is the only code that speaks to libssh about a connection.
class SshConnection {
public:
    /// What the visitor has done so far. It changes within any call.
    struct Heard {
        std::optional<std::string> key;  ///< The fingerprint of one whose signature was verified.
        VisitRequest request;
        bool is_request_complete = false;
        std::set<std::string_view> refused;  ///< What it wanted forwarded: "ports", "agents" or "X11".
        std::string input;                   ///< Typed, and not yet taken.
        bool input_ended = false;
    };

    /// The socket stays its caller's. Throws `std::runtime_error` if libssh cannot be set up.
    SshConnection(int socket, const HostKey& host_key);
    SshConnection(const SshConnection&) = delete;
    SshConnection& operator=(const SshConnection&) = delete;
    ~SshConnection();

    /// Blocks. Returns false if that failed or took too long.
    bool exchange_keys(std::chrono::seconds limit);

    /// Waits for the visitor or for the other descriptor, and does nothing about either.
    void wait(pollfd other, Millis limit) const;

    /// Takes in what has come, and sends what can go.
    void work();

    Heard& heard() { return heard_; }
    bool has_channel() const;
    bool has_left() const;

    /// Whether it has sent far more than typing explains.
    bool is_flooding() const;

    /// How much may be written now. Nothing while the visitor has yet to take what went before.
    std::size_t room() const;
    void write(std::string_view bytes);

    /// A line on the visitor's standard error.
    void tell(std::string_view sentence);

    /// These two end it. The first needs the channel, and gives `ssh` its exit status.
    void finish(int exit_status);
    void disconnect(const std::string& reason);

private:
    struct Library;

    static constexpr std::size_t most_unread_input = std::size_t{64} * 1024;

    int socket_;
    Instant began_ = std::chrono::steady_clock::now();
    Heard heard_;
    std::unique_ptr<Library> library_;
};

}  // namespace chess::server
