#include "server/doors/metrics/metrics_server.hpp"

#include <string_view>

namespace chess::server {

MetricsServer::MetricsServer(EventLoop& loop, const Service& service, Store& store, const MetricsOptions& options,
                             Log& log)
    : scheduler_(loop),
      service_(service),
      health_(store, loop),
      sampler_(loop.make_timer([this] {
          metrics_.add_loop_delay(scheduler_.now().instant - sample_due_);
          await_sample();
      })),
      endpoint_(loop, options, log,
                [this](std::string_view path, const HttpEndpoint::Respond& respond) { serve(path, respond); }) {
    await_sample();
    log.info("metrics at http://" + endpoint_.endpoint() + "/metrics");
}

void MetricsServer::serve(std::string_view path, const HttpEndpoint::Respond& respond) {
    if (path == "/metrics") return respond({.body = metrics_.text(service_.stats())});
    if (path != "/health") return respond({"404 Not Found", "There are /metrics and /health.\n"});
    health_.check([respond](bool is_well) {
        respond(is_well ? HttpEndpoint::Page{.body = "ok\n"}
                        : HttpEndpoint::Page{"503 Service Unavailable", "storage is failing\n"});
    });
}

void MetricsServer::await_sample() {
    sample_due_ = scheduler_.now().instant + sample_interval;
    sampler_->set(sample_due_);
}

}  // namespace chess::server
