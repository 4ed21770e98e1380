#include "server/app/expiry_watch.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/domain/minute_text.hpp"

namespace chess::server {

ExpiryWatch::ExpiryWatch(Scheduler& scheduler, Log& log)
    : scheduler_(scheduler), log_(log), timer_(scheduler.make_timer([this] { look(); })) {}

void ExpiryWatch::watch(const Validity& validity) {
    validity_ = validity;
    look();
}

void ExpiryWatch::look() {
    const Moment now = scheduler_.now();
    const Millis left = validity_.until - now.wall;
    const Millis notice = std::min<Millis>(longest_notice, (validity_.until - validity_.from) / 4);
    Millis pause = std::chrono::days(1);
    if (left <= Millis::zero()) {
        log_.error(
            fmt::format("the certificate expired on {}; renew it, and send SIGHUP", minute_text(validity_.until)));
    } else if (left <= notice) {
        log_.warn(
            fmt::format("the certificate expires on {}; renew it, and send SIGHUP", minute_text(validity_.until)));
        pause = std::min(pause, left);
    } else {
        pause = std::min(pause, left - notice);
    }
    timer_->set(now.instant + pause);
}

}  // namespace chess::server
