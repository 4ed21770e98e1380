#pragma once

#include <memory>
#include <string>

#include "common/channel/channel.hpp"

struct ssl_st;      // NOLINT(readability-identifier-naming): OpenSSL's.
struct ssl_ctx_st;  // NOLINT(readability-identifier-naming): OpenSSL's.

namespace chess {

/// What a server showed in a handshake.
struct PeerCertificate {
    std::string fingerprint;
    bool trusted = false;  ///< By this system, for the host that was asked for.
};

/// TLS 1.2 or later, on top of another channel. An idle one holds no buffers.
class TlsChannel final : public Channel {
public:
    Transfer read(std::span<char> buffer) override;
    Transfer write(std::string_view bytes) override;
    bool is_established() const override;
    void finish() override;

    /// For a client, which must look at the certificate before it writes.
    Status shake_hands();
    PeerCertificate peer_certificate() const;

private:
    friend class TlsContext;

    TlsChannel(ssl_ctx_st& context, std::shared_ptr<Channel> lower);
    Status status_after(int result) const;

    std::shared_ptr<Channel> lower_;
    std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
};

/// The settings that channels share. They stay valid when it is gone. Failures throw `std::runtime_error`.
class TlsContext {
public:
    /// Both in PEM; one text may hold both. The first certificate is the server's, and any others its chain.
    static TlsContext for_server(const std::string& certificates, const std::string& key);

    /// Reading the system's authorities takes a moment, and without them no certificate is trusted.
    static TlsContext for_client(bool with_system_authorities);

    /// Of a server's own certificate.
    std::string fingerprint() const;

    std::unique_ptr<TlsChannel> accept(std::shared_ptr<Channel> lower) const;

    /// The handshake succeeds with any certificate. It is for the caller to judge.
    std::unique_ptr<TlsChannel> connect(int socket, const std::string& host) const;

private:
    TlsContext();

    std::shared_ptr<ssl_ctx_st> context_;
};

}  // namespace chess
