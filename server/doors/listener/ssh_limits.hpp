#pragma once

#include <chrono>

namespace chess::server {

/// The bounds on visitors.
struct SshLimits {
    int visitors = 250;
    int visitors_per_address = 50;
    std::chrono::seconds login_time{60};  ///< Room for a first visitor to read the fingerprint.
    std::chrono::seconds idle_time{7200};
};

}  // namespace chess::server
