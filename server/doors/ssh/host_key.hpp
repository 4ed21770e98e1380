#pragma once

#include <string>

namespace chess::server {

/// The Ed25519 key by which visitors know the server.
class HostKey {
public:
    /// A new private key as text, for the constructor.
    static std::string generate();

    /// Throws `std::runtime_error` if it is no key.
    explicit HostKey(std::string secret);

    const std::string& secret() const { return secret_; }

    /// As `ssh` shows it: "SHA256:...".
    const std::string& fingerprint() const { return fingerprint_; }

    /// What follows the host in a line of known_hosts.
    const std::string& public_line() const { return public_line_; }

private:
    std::string secret_;
    std::string fingerprint_;
    std::string public_line_;
};

}  // namespace chess::server
