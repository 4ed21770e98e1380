#pragma once

#include <functional>
#include <memory>

#include "server/doors/http/http_door.hpp"
#include "server/doors/listener/listener.hpp"
#include "server/doors/metrics/metrics.hpp"

namespace chess::server {

/// Serves /metrics, /health and /leader on a port of their own, one request to a connection.
class MetricsServer {
public:
    /// What it asks of the server that it reports on.
    struct Subject {
        std::function<ServiceStats()> stats;
        std::function<void(std::function<void(bool is_well)>)> check_health;
        std::function<bool()> is_leading;  ///< Whether players should be sent here.
    };

    /// Throws as `Listener::listen` does.
    MetricsServer(Listener& listener, Scheduler& loop, Subject subject, const MetricsOptions& options, Log& log);

    Metrics& metrics() { return metrics_; }
    std::uint16_t port() const { return port_; }

private:
    static constexpr Millis sample_interval{100};
    static constexpr int most_connections = 16;

    std::unique_ptr<Door> make_door(ByteStream& stream);
    void serve(const HttpRequest& request, const HttpDoor::Respond& respond);
    void await_sample();

    Scheduler& scheduler_;
    Subject subject_;
    Metrics metrics_;
    std::uint16_t port_ = 0;
    Instant sample_due_;
    std::unique_ptr<Timer> sampler_;
    ConnectionLimit connections_{most_connections, most_connections};
};

}  // namespace chess::server
