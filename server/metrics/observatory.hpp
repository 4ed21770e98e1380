#pragma once

#include <memory>
#include <string_view>

#include "server/metrics/metrics.hpp"
#include "server/net/web_endpoint.hpp"
#include "server/service/health.hpp"
#include "server/service/service.hpp"

namespace chess::server {

/// Serves /metrics and /health.
class Observatory {
public:
    /// Throws as `WebEndpoint` does.
    Observatory(EventLoop& loop, const Service& service, Store& store, const WebOptions& options, Log& log);

    Metrics& metrics() { return metrics_; }

private:
    static constexpr Millis sample_interval{100};

    void serve(std::string_view path, const WebEndpoint::Respond& respond);
    void await_sample();

    Scheduler& scheduler_;
    const Service& service_;
    Metrics metrics_;
    Health health_;
    Instant sample_due_;
    std::unique_ptr<Timer> sampler_;
    WebEndpoint endpoint_;
};

}  // namespace chess::server
