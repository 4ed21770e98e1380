#pragma once

#include <memory>

#include "common/channel/certificate.hpp"
#include "server/service/ports/log.hpp"
#include "server/service/ports/scheduler.hpp"

namespace chess::server {

/// Tells the operator, daily, of a certificate that is about to expire or has.
class ExpiryWatch {
public:
    /// Or a quarter of the certificate's life, if that is less: a short one is renewed with a third of it left.
    static constexpr std::chrono::days longest_notice{14};

    ExpiryWatch(Scheduler& scheduler, Log& log);

    /// In place of the one before. It looks at once.
    void watch(const Validity& validity);

private:
    void look();

    Scheduler& scheduler_;
    Log& log_;
    Validity validity_;
    std::unique_ptr<Timer> timer_;
};

}  // namespace chess::server
