#include "server/doors/metrics/metrics_server.hpp"

#include <functional>

namespace chess::server {

MetricsServer::MetricsServer(Listener& listener, Scheduler& loop, Subject subject, const MetricsOptions& options,
                             Log& log)
    : scheduler_(loop), subject_(std::move(subject)), sampler_(loop.make_timer([this] {
          metrics_.add_loop_delay(scheduler_.now().instant - sample_due_);
          await_sample();
      })) {
    const Listener::Endpoint endpoint =
        listener.listen({.address = options.address, .port = options.port.value_or(0), .option_prefix = "--metrics-"},
                        [this](ByteStream& stream, const IpAddress& /*peer*/) { return make_door(stream); });
    port_ = endpoint.port;
    await_sample();
    log.info("metrics at http://" + endpoint.text + "/metrics");
}

std::unique_ptr<Door> MetricsServer::make_door(ByteStream& stream) {
    auto slot = connections_.take({});
    if (!slot) return nullptr;
    return std::make_unique<HttpDoor>(stream, scheduler_, std::move(slot), std::bind_front(&MetricsServer::serve, this),
                                      1);
}

void MetricsServer::serve(const HttpRequest& request, const HttpDoor::Respond& respond) {
    if (!request.only_reads()) return respond({HttpStatus::not_implemented, "Use GET.\n"});
    if (request.path == "/metrics") {
        return respond({.body = metrics_.text(subject_.stats(), subject_.is_leading()),
                        .content_type = "text/plain; version=0.0.4; charset=utf-8"});
    }
    if (request.path == "/leader") {
        if (subject_.is_leading()) return respond({.body = "leader\n"});
        return respond({HttpStatus::service_unavailable, "not the leader\n"});
    }
    if (request.path != "/health")
        return respond({HttpStatus::not_found, "There are /metrics, /health and /leader.\n"});
    subject_.check_health([respond](bool is_well) {
        respond(is_well ? HttpResponse{.body = "ok\n"}
                        : HttpResponse{HttpStatus::service_unavailable, "storage is failing\n"});
    });
}

void MetricsServer::await_sample() {
    sample_due_ = scheduler_.now().instant + sample_interval;
    sampler_->set(sample_due_);
}

}  // namespace chess::server
