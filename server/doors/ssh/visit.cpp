#include "server/doors/ssh/visit.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/socket.h>

#include "common/channel/socket_options.hpp"
#include "proto/core/vocabulary.hpp"

namespace chess::server {
namespace {

using namespace std::chrono_literals;

constexpr Millis longest_wait = 500ms;  ///< Between looks at the limits, and at whether the server is stopping.

/// What the client would have sent on its way out: mouse reports, marks round pasted text and its own screen off, and
/// the usual colours, cursor and keys back.
constexpr std::string_view terminal_reset =
    "\033[?2004l\033[?1006l\033[?1002l\033[?1000l\033[0m\033[?25h\033[?1l\033>\033[?1049l";

Instant steady_now() {
    return std::chrono::steady_clock::now();
}

std::string no_forwarding(const std::set<std::string_view>& refused) {
    return fmt::format("This server is only for chess, and forwards no {}.", fmt::join(refused, " and no "));
}

void tell_refusals(SshConnection& ssh) {
    if (!ssh.heard().refused.empty()) ssh.tell(no_forwarding(std::exchange(ssh.heard().refused, {})));
}

/// Returns whether the client took any.
bool pass_input(SshConnection::Heard& heard, const ClientProcess& client) {
    const ssize_t count = heard.input.empty() ? 0 : write(client.terminal(), heard.input.data(), heard.input.size());
    if (count > 0) heard.input.erase(0, static_cast<std::size_t>(count));
    if (heard.input.empty() && std::exchange(heard.input_ended, false)) client.end_input();
    return count > 0;
}

/// Returns false once the client has closed its terminal.
bool pass_output(const ClientProcess& client, SshConnection& ssh) {
    std::array<char, 16'384> output;  // NOLINT(*-member-init): filled by the read.
    const std::size_t room = std::min(ssh.room(), output.size());
    if (room == 0) return true;
    const ssize_t count = read(client.terminal(), output.data(), room);
    if (count > 0) ssh.write({output.data(), static_cast<std::size_t>(count)});
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

}  // namespace

Visit::Visit(io::Descriptor socket, const Settings& settings, Log& log)
    : socket_(std::move(socket)), settings_(settings), log_(log) {
    // The client answers the heartbeat whether its visitor is there or not, so the network has to tell.
    give_up_after_silence(socket_.number(), proto::longest_silence);
}

void Visit::run(const std::optional<std::string>& refusal, const OpenSession& open_session) {
    try {
        const Instant deadline = steady_now() + settings_.limits.login_time;
        SshConnection ssh(socket_.number(), settings_.host_key);
        if (!ssh.exchange_keys(settings_.limits.login_time)) return;
        is_in_key_exchange_ = false;
        if (refusal) {
            ssh.disconnect(*refusal);
        } else if (await_request(ssh, deadline)) {
            serve(ssh, open_session);
        }
    } catch (const std::exception& fault) {
        log_.warn(fmt::format("an ssh visit failed: {}", fault.what()));
    }
    linger();
}

void Visit::stop() {
    is_stopping_ = true;
    if (is_in_key_exchange_) shutdown(socket_.number(), SHUT_RDWR);  // Every other wait is short.
}

bool Visit::await_request(SshConnection& ssh, Instant deadline) const {
    std::optional<Instant> forwarding_deadline;
    while (!ssh.has_left() && !ssh.heard().is_request_complete) {
        auto reason = reason_to_end(ssh);
        // Someone whose settings forward ports to every host goes on to ask for a session. `ssh -N` does not.
        if (!ssh.heard().refused.empty() && !forwarding_deadline) forwarding_deadline = steady_now() + 2s;
        if (!ssh.has_channel() && forwarding_deadline && steady_now() >= *forwarding_deadline)
            reason = no_forwarding(ssh.heard().refused);
        if (steady_now() >= deadline)
            reason = fmt::format("Logging in may take at most {} seconds.", settings_.limits.login_time.count());
        if (reason) {
            ssh.disconnect(*reason);
            return false;
        }
        ssh.wait({.fd = -1}, longest_wait);
        ssh.work();
    }
    return !ssh.has_left();
}

void Visit::serve(SshConnection& ssh, const OpenSession& open_session) {
    tell_refusals(ssh);
    const auto launch = launch_for(ssh.heard().request);
    if (!launch) {
        ssh.tell(launch.error());
        return ssh.finish(2);
    }
    if (!launch->window) ssh.tell("This is text mode, since ssh asked for no terminal. For the board, use ssh -t.");
    std::optional<ClientProcess> client;
    try {
        client.emplace(settings_.client_program, *launch);
    } catch (const std::system_error& cause) {
        log_.warn(fmt::format("no client for an ssh visitor: {}", cause.what()));
        ssh.tell("The server cannot start a client for you just now. Try again later.");
        return ssh.finish(1);
    }
    open_session(client->take_session(), ssh.heard().key);

    auto reason = relay(ssh, *client);
    const std::optional<int> exit_status = client->await_exit();
    if (!reason && ssh.has_left()) return;
    if (!reason && !exit_status) {
        log_.warn("an ssh visitor's client crashed, or passed its limits");
        reason = "The client has stopped. Your games are safe: connect again.";
    }
    if (reason && launch->window) ssh.write(terminal_reset);
    if (reason) ssh.tell(*reason);
    tell_refusals(ssh);
    ssh.finish(reason ? 1 : exit_status.value_or(1));
}

std::optional<std::string> Visit::relay(SshConnection& ssh, const ClientProcess& client) const {
    SshConnection::Heard& heard = ssh.heard();
    const auto size_asked = [&] { return heard.request.terminal ? heard.request.terminal->size : WindowSize(); };
    WindowSize size = size_asked();
    for (Instant last_key = steady_now(); !ssh.has_left(); ssh.work()) {
        if (auto reason = reason_to_end(ssh)) return reason;
        if (steady_now() - last_key >= settings_.limits.idle_time) {
            return fmt::format("A visit ends after {} seconds without a key. Connect again to go on.",
                               settings_.limits.idle_time.count());
        }
        if (!pass_output(client, ssh)) break;
        if (std::exchange(size, size_asked()) != size_asked()) client.resize(size);
        if (pass_input(heard, client)) last_key = steady_now();

        // A closed terminal is always ready, so it is left out while there is no room for what it still holds.
        const auto events = static_cast<short>(heard.input.empty() ? POLLIN : POLLIN | POLLOUT);
        ssh.wait({.fd = ssh.room() > 0 ? client.terminal() : -1, .events = events}, longest_wait);
    }
    return std::nullopt;
}

std::optional<std::string> Visit::reason_to_end(const SshConnection& ssh) const {
    if (is_stopping_) return "The server is stopping. Your games are safe: connect again when it is back.";
    if (ssh.is_flooding()) return "That is more input than a visit may send.";
    return std::nullopt;
}

/// Closing on unread input is a reset, which can overtake the last words.
void Visit::linger() const {
    shutdown(socket_.number(), SHUT_WR);
    std::array<char, 4096> discarded{};
    pollfd input{.fd = socket_.number(), .events = POLLIN};
    for (const Instant deadline = steady_now() + 2s; steady_now() < deadline && poll(&input, 1, 2000) > 0;) {
        if (read(input.fd, discarded.data(), discarded.size()) <= 0) return;
    }
}

}  // namespace chess::server
