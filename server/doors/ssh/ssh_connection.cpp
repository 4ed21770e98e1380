#include "server/doors/ssh/ssh_connection.hpp"

#include <array>
#include <stdexcept>

#include <fcntl.h>
#include <libssh/callbacks.h>
#include <libssh/server.h>

#include "common/io/descriptor.hpp"
#include "server/doors/ssh/libssh.hpp"

namespace chess::server {

/// libssh's objects, and the callbacks through which it fills in what is heard.
struct SshConnection::Library {
    static constexpr int accepted = 0;
    static constexpr int refused = 1;
    static constexpr std::size_t longest_word = 256;  ///< Of a name, a value or a command. The rest is dropped.

    explicit Library(Heard& own_heard) : heard(own_heard) {}

    static Library& of(void* self) { return *static_cast<Library*>(self); }
    static std::string clipped(std::string_view word) { return std::string(word.substr(0, longest_word)); }

    /// Without a signature, ssh only asks whether the key would do.
    static int on_key(ssh_session /*session*/, const char* user, ssh_key key, char signature, void* self) {
        if (signature == SSH_PUBLICKEY_STATE_NONE) return SSH_AUTH_SUCCESS;
        const std::string fingerprint = libssh::fingerprint_of(key);
        if (signature != SSH_PUBLICKEY_STATE_VALID || fingerprint.empty()) return SSH_AUTH_DENIED;
        of(self).heard.key = fingerprint;
        of(self).heard.request.user = clipped(user);
        return SSH_AUTH_SUCCESS;
    }

    /// Gets all that has no callback of its own. The method `none` is refused, or OpenSSH would never offer its key.
    static int on_message(ssh_session /*session*/, ssh_message message, void* self) {
        Heard& heard = of(self).heard;
        const int type = ssh_message_type(message);
        const int subtype = ssh_message_subtype(message);
        if (type == SSH_REQUEST_AUTH && subtype == SSH_AUTH_METHOD_INTERACTIVE) {
            const char* user = ssh_message_auth_user(message);
            heard.request.user = clipped(user == nullptr ? "" : user);
            ssh_message_auth_reply_success(message, 0);
            return accepted;
        }
        if (type == SSH_REQUEST_CHANNEL_OPEN ||
            (type == SSH_REQUEST_GLOBAL && subtype == SSH_GLOBAL_REQUEST_TCPIP_FORWARD))
            heard.refused.insert("ports");
        if (type == SSH_REQUEST_CHANNEL && subtype == SSH_CHANNEL_REQUEST_X11) heard.refused.insert("X11");
        return refused;
    }

    static ssh_channel on_channel(ssh_session session, void* self) {
        Library& library = of(self);
        if (library.channel != nullptr) return nullptr;
        library.channel = ssh_channel_new(session);
        ssh_set_channel_callbacks(library.channel, &library.channel_callbacks);
        return library.channel;
    }

    /// Applies the change, unless the request is complete.
    int amend(const auto& change) {
        if (heard.is_request_complete) return refused;
        change(heard.request);
        return accepted;
    }

    int complete(const std::string& command, bool wants_subsystem) {
        return amend([&](VisitRequest& request) {
            request.command = command;
            request.wants_subsystem = wants_subsystem;
            heard.is_request_complete = true;
        });
    }

    Heard& heard;
    ssh_counter_struct traffic{};
    ssh_server_callbacks_struct server_callbacks{.size = sizeof server_callbacks,
                                                 .userdata = this,
                                                 .auth_pubkey_function = on_key,
                                                 .channel_open_request_session_function = on_channel};
    ssh_channel_callbacks_struct channel_callbacks{
        .size = sizeof channel_callbacks,
        .userdata = this,
        .channel_data_function =
            [](ssh_session, ssh_channel, void* data, std::uint32_t count, int, void* self) {
                std::string& input = of(self).heard.input;
                if (input.size() <= most_unread_input) input.append(static_cast<const char*>(data), count);
                return static_cast<int>(count);
            },
        .channel_eof_function = [](ssh_session, ssh_channel, void* self) { of(self).heard.input_ended = true; },
        .channel_pty_request_function =
            [](ssh_session, ssh_channel, const char* type, int columns, int rows, int, int, void* self) {
                return of(self).amend(
                    [&](VisitRequest& request) { request.terminal = {clipped(type), {columns, rows}}; });
            },
        .channel_shell_request_function = [](ssh_session, ssh_channel,
                                             void* self) { return of(self).complete("", false); },
        .channel_auth_agent_req_function = [](ssh_session, ssh_channel,
                                              void* self) { of(self).heard.refused.insert("agents"); },
        .channel_pty_window_change_function =
            [](ssh_session, ssh_channel, int columns, int rows, int, int, void* self) {
                if (auto& terminal = of(self).heard.request.terminal) terminal->size = {columns, rows};
                return accepted;
            },
        .channel_exec_request_function = [](ssh_session, ssh_channel, const char* command,
                                            void* self) { return of(self).complete(clipped(command), false); },
        .channel_env_request_function =
            [](ssh_session, ssh_channel, const char* name, const char* value, void* self) {
                if (!is_heeded(name)) return refused;
                return of(self).amend([&](VisitRequest& request) { request.variables[name] = clipped(value); });
            },
        // Accepted, so that there is a way to say why not.
        .channel_subsystem_request_function = [](ssh_session, ssh_channel, const char*,
                                                 void* self) { return of(self).complete("", true); }};

    std::unique_ptr<ssh_session_struct, libssh::FreedBy<ssh_free>> session{ssh_new()};
    std::unique_ptr<ssh_event_struct, libssh::FreedBy<ssh_event_free>> event{ssh_event_new()};
    ssh_channel channel = nullptr;  ///< The session's to free.
};

SshConnection::SshConnection(int socket, const HostKey& host_key)
    : socket_(socket), library_(std::make_unique<Library>(heard_)) {
    ssh_session session = library_->session.get();
    const std::unique_ptr<ssh_bind_struct, libssh::FreedBy<ssh_bind_free>> settings(ssh_bind_new());
    io::Descriptor copy(fcntl(socket, F_DUPFD_CLOEXEC, 0));  // libssh closes it when it likes.
    const bool reads_system_settings = false;
    if (session == nullptr || !library_->event || !settings || copy.number() < 0 ||
        ssh_bind_options_set(settings.get(), SSH_BIND_OPTIONS_PROCESS_CONFIG, &reads_system_settings) != SSH_OK ||
        ssh_bind_options_set(settings.get(), SSH_BIND_OPTIONS_IMPORT_KEY,
                             libssh::read_private_key(host_key.secret()).release()) != SSH_OK ||
        ssh_bind_accept_fd(settings.get(), session, copy.release()) != SSH_OK) {
        throw std::runtime_error("libssh cannot take the connection");
    }
    ssh_set_counters(session, &library_->traffic, nullptr);
    ssh_set_server_callbacks(session, &library_->server_callbacks);
    ssh_set_message_callback(session, Library::on_message, library_.get());
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
}

SshConnection::~SshConnection() = default;

bool SshConnection::exchange_keys(std::chrono::seconds limit) {
    ssh_session session = library_->session.get();
    const long seconds = limit.count();
    ssh_options_set(session, SSH_OPTIONS_TIMEOUT, &seconds);
    if (ssh_handle_key_exchange(session) != SSH_OK) return false;
    ssh_set_blocking(session, 0);
    return ssh_event_add_session(library_->event.get(), session) == SSH_OK;
}

void SshConnection::wait(pollfd other, Millis limit) const {
    const bool wants_to_write = (ssh_get_poll_flags(library_->session.get()) & SSH_WRITE_PENDING) != 0;
    std::array both{pollfd{.fd = socket_, .events = static_cast<short>(wants_to_write ? POLLIN | POLLOUT : POLLIN)},
                    other};
    poll(both.data(), both.size(), static_cast<int>(limit.count()));
}

void SshConnection::work() {
    ssh_event_dopoll(library_->event.get(), 0);
}

bool SshConnection::has_channel() const {
    return library_->channel != nullptr;
}

bool SshConnection::has_left() const {
    return (ssh_get_status(library_->session.get()) & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0 ||
           ssh_is_connected(library_->session.get()) == 0 ||
           (has_channel() && ssh_channel_is_closed(library_->channel) != 0);
}

bool SshConnection::is_flooding() const {
    constexpr std::uint64_t at_once = std::uint64_t{1024} * 1024;
    constexpr std::uint64_t each_second = std::uint64_t{16} * 1024;
    const auto seconds =
        static_cast<std::uint64_t>((std::chrono::steady_clock::now() - began_) / std::chrono::seconds(1));
    return heard_.input.size() > most_unread_input || library_->traffic.in_bytes > at_once + each_second * seconds;
}

std::size_t SshConnection::room() const {
    if ((ssh_get_status(library_->session.get()) & SSH_WRITE_PENDING) != 0) return 0;
    return ssh_channel_window_size(library_->channel);
}

void SshConnection::write(std::string_view bytes) {
    ssh_channel_write(library_->channel, bytes.data(), static_cast<std::uint32_t>(bytes.size()));
}

void SshConnection::tell(std::string_view sentence) {
    const std::string line = std::string(sentence) + (heard_.request.terminal ? "\r\n" : "\n");
    ssh_channel_write_stderr(library_->channel, line.data(), static_cast<std::uint32_t>(line.size()));
}

void SshConnection::finish(int exit_status) {
    ssh_channel_request_send_exit_status(library_->channel, exit_status);
    ssh_channel_close(library_->channel);
    // ssh hangs up once it has printed all. To be first would make it say that the connection was lost.
    const Instant deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    while (ssh_is_connected(library_->session.get()) != 0 && std::chrono::steady_clock::now() < deadline &&
           ssh_event_dopoll(library_->event.get(), 100) != SSH_ERROR) {
    }
}

void SshConnection::disconnect(const std::string& reason) {
    ssh_set_fd_towrite(library_->session.get());  // Or libssh would wait to see that it can write, and close first.
    library_->channel = nullptr;
    ssh_session_set_disconnect_message(library_->session.get(), reason.c_str());
    ssh_disconnect(library_->session.get());
}

}  // namespace chess::server
