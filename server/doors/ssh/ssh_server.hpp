#pragma once

#include <list>
#include <optional>
#include <thread>

#include "server/doors/listener/listener.hpp"
#include "server/doors/ssh/visit.hpp"
#include "server/service/core/connection_limit.hpp"

namespace chess::server {

class Service;

/// The visits under way. Each has a thread of low priority, so neither key exchanges nor screens pass through the loop.
class SshServer {
public:
    SshServer(Visit::Settings settings, Service& service, Listener& listener, Scheduler& loop, Log& log);
    SshServer(const SshServer&) = delete;
    SshServer& operator=(const SshServer&) = delete;

    /// Tells each visitor that the server is stopping, and ends their client.
    ~SshServer();

    /// Takes a socket from which nothing has been read.
    void admit(io::Descriptor socket, Origin origin);

private:
    /// Visits that last only to be told of a limit. Past these, a connection is closed without a word.
    static constexpr int most_being_refused = 32;

    struct Running {
        Running(io::Descriptor socket, const Visit::Settings& settings, Log& log, ConnectionLimit::Slot own_slot)
            : visit(std::move(socket), settings, log), slot(std::move(own_slot)) {}

        Visit visit;
        ConnectionLimit::Slot slot;
        std::jthread thread;
    };

    std::string sentence_for(const Refusal& refusal) const;
    void open_session(io::Descriptor session, const Origin& origin);

    Visit::Settings settings_;
    Service& service_;
    Listener& listener_;
    Scheduler& loop_;
    Log& log_;
    ConnectionLimit visitors_;
    ConnectionLimit being_refused_{most_being_refused, most_being_refused / 4};
    std::list<Running> running_;
};

}  // namespace chess::server
