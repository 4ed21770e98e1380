#pragma once

#include <memory>

#include "server/doors/http/http_door.hpp"
#include "server/doors/listener/listener.hpp"
#include "server/doors/metrics/metrics.hpp"
#include "server/service/core/store_health.hpp"
#include "server/service/service.hpp"

namespace chess::server {

/// Serves /metrics and /health on a port of their own, one request to a connection.
class MetricsServer {
public:
    /// Throws as `Listener::listen` does.
    MetricsServer(Listener& listener, Scheduler& loop, const Service& service, Store& store,
                  const MetricsOptions& options, Log& log);

    Metrics& metrics() { return metrics_; }

private:
    static constexpr Millis sample_interval{100};
    static constexpr int most_connections = 16;

    std::unique_ptr<Door> make_door(ByteStream& stream);
    void serve(const HttpRequest& request, const HttpDoor::Respond& respond);
    void await_sample();

    Scheduler& scheduler_;
    const Service& service_;
    Metrics metrics_;
    StoreHealth health_;
    Instant sample_due_;
    std::unique_ptr<Timer> sampler_;
    ConnectionLimit connections_{most_connections, most_connections};
};

}  // namespace chess::server
