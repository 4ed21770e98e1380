#pragma once

#include <cstdint>
#include <filesystem>

#include "common/channel/tls.hpp"
#include "proto/core/address.hpp"

namespace chess::client {

/// The certificate that each server showed, so that another in its place is noticed before a token is sent.
/// Failures of the disk throw `std::system_error`.
class KnownServers {
public:
    enum class Verdict : std::uint8_t { fine, first_seen, changed, no_longer_trusted };

    explicit KnownServers(const std::filesystem::path& state_folder) : folder_(state_folder / "known-servers") {}

    Verdict judge(const proto::Address& server, const PeerCertificate& certificate) const;

    /// For a certificate that was not refused.
    void remember(const proto::Address& server, const PeerCertificate& certificate) const;

    /// Returns false if nothing was known.
    bool forget(const proto::Address& server) const;

private:
    std::filesystem::path folder_;
};

}  // namespace chess::client
