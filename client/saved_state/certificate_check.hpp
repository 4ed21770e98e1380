#pragma once

#include <string>

#include "common/channel/tls.hpp"
#include "proto/core/address.hpp"

namespace chess::client {

/// Nothing may be sent to a server whose certificate was not accepted.
struct CertificateCheck {
    bool accepted = true;
    std::string message;  ///< For the player; empty if there is nothing to say.
};

/// Judges a server's certificate against those seen before, and remembers it.
CertificateCheck check_certificate(const proto::Address& server, const PeerCertificate& certificate);

/// Carries out `--forget`, and returns what to tell the player.
std::string forget_certificate(const proto::Address& server);

}  // namespace chess::client
