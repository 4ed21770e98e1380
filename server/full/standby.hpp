#pragma once

#include <optional>

#include "server/app/options.hpp"
#include "server/doors/metrics/metrics_server.hpp"
#include "server/storage/postgres/lead/lead_seeker.hpp"

namespace chess::server {

/// A server while another has the lead. It holds its ports, turns players away, and reports on its health.
class Standby {
public:
    /// Throws as a `Server` would for its ports and its certificate.
    Standby(const Options& options, Log& log);

    /// Puts in any port that was left to the system, so that it stays the same from term to term.
    void note_ports(Options& options) const;

    /// Returns true once the lock is taken, and false on SIGINT or SIGTERM. It may be called once.
    bool await_lead(LeadLock& lock);

private:
    Log& log_;
    EventLoop loop_;
    ServerCertificate certificate_;
    ConnectionLimit connections_;
    Listener listener_;
    Listener::Endpoint endpoint_;
    std::optional<MetricsServer> metrics_;
    bool is_taken_ = false;
    std::optional<LeadSeeker> seeker_;
};

}  // namespace chess::server
