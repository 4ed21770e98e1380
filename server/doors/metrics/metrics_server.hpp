#pragma once

#include <memory>
#include <string_view>

#include "server/doors/metrics/http_endpoint.hpp"
#include "server/doors/metrics/metrics.hpp"
#include "server/service/core/store_health.hpp"
#include "server/service/service.hpp"

namespace chess::server {

/// Serves /metrics and /health.
class MetricsServer {
public:
    /// Throws as `HttpEndpoint` does.
    MetricsServer(EventLoop& loop, const Service& service, Store& store, const MetricsOptions& options, Log& log);

    Metrics& metrics() { return metrics_; }

private:
    static constexpr Millis sample_interval{100};

    void serve(std::string_view path, const HttpEndpoint::Respond& respond);
    void await_sample();

    Scheduler& scheduler_;
    const Service& service_;
    Metrics metrics_;
    StoreHealth health_;
    Instant sample_due_;
    std::unique_ptr<Timer> sampler_;
    HttpEndpoint endpoint_;
};

}  // namespace chess::server
