#pragma once

#include <chrono>
#include <string>

namespace chess {

/// When a certificate is good.
struct Validity {
    std::chrono::sys_seconds from;
    std::chrono::sys_seconds until;
};

/// A new P-256 key and a self-signed certificate for it, together in PEM. It does not expire, since clients know it
/// by its fingerprint and a new one would lock them out.
std::string make_certificate(const std::string& name);

}  // namespace chess
