#include "server/full/standby.hpp"

#include "server/doors/listener/standby_door.hpp"

namespace chess::server {

Standby::Standby(const Options& options, Log& log)
    : log_(log),
      certificate_(options.certificate, nullptr, loop_, log),
      connections_(options.limits.connections, options.limits.connections),
      listener_(loop_, certificate_.context(), log),
      endpoint_(listener_.listen(options.listener.place(),
                                 [this](ByteStream& stream, const IpAddress& /*peer*/) -> std::unique_ptr<Door> {
                                     auto slot = connections_.take({});
                                     if (!slot) return nullptr;
                                     return std::make_unique<StandbyDoor>(stream, std::move(*slot));
                                 })) {
    if (!options.metrics.port) return;
    const MetricsServer::Subject subject{
        .stats = [] { return ServiceStats(); },
        .check_health = [this](const auto& answer) { answer(seeker_ && seeker_->is_in_touch()); },
        .is_leading = [] { return false; }};
    metrics_.emplace(listener_, loop_, subject, options.metrics, log);
}

void Standby::note_ports(Options& options) const {
    options.listener.port = endpoint_.port;
    if (metrics_) options.metrics.port = metrics_->port();
}

bool Standby::await_lead(LeadLock& lock) {
    loop_.watch_signals([] {});  // The certificate is read afresh with the lead.
    log_.info("standing by on " + endpoint_.text + ", until the lead is free");
    seeker_.emplace(lock, loop_, log_, [this] {
        is_taken_ = true;
        loop_.stop();
    });
    loop_.run();
    return is_taken_;
}

}  // namespace chess::server
