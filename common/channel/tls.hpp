#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "common/channel/certificate.hpp"
#include "common/channel/channel.hpp"

struct ssl_st;      // NOLINT(readability-identifier-naming): OpenSSL's.
struct ssl_ctx_st;  // NOLINT(readability-identifier-naming): OpenSSL's.

namespace chess {

/// What this system holds against a certificate, for the host that was asked for. It is a date only if all else is
/// right.
enum class Distrust : std::uint8_t {
    none,
    self_signed,
    unknown_authority,
    incomplete_chain,  ///< Or one that ends at an unknown authority without including it. They look the same.
    wrong_name,
    expired,
    not_yet_valid,
    invalid
};

/// What a server showed in a handshake.
struct PeerCertificate {
    std::string fingerprint;
    Distrust distrust = Distrust::invalid;

    bool is_trusted() const { return distrust == Distrust::none; }
};

/// TLS 1.2 or later, on top of another channel. An idle one holds no buffers. One thread at a time may use it.
class TlsChannel final : public Channel {
public:
    Transfer read(std::span<char> buffer) override;
    Transfer write(std::string_view bytes) override;
    bool is_established() const override;
    void finish() override;

    /// Carries on the handshake and no more: a client must look at the certificate before it writes, and a server does
    /// this on another thread.
    Status shake_hands();

    /// Whether anything has gone to the peer, be it only part of the handshake.
    bool has_written() const;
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
    /// Both in PEM; one text may hold both. The first certificate is the server's, and any others its chain,
    /// up to the first that cannot be read.
    static TlsContext for_server(const std::string& certificates, const std::string& key);

    /// The same with the certificates in a file, all of which must be whole.
    static TlsContext for_server_from_file(const std::string& chain_file, const std::string& key);

    /// Reading the system's authorities takes a moment, and without them no certificate is trusted.
    static TlsContext for_client(bool with_system_authorities);

    /// Of a server's own certificate.
    std::string fingerprint() const;

    /// Of the same, cut short by its issuer's. Later ones do not count: a client may have its own way to a root.
    Validity validity() const;

    /// Whether that certificate signed itself, or comes with the one that did.
    bool has_issuer() const;

    /// Whether any other comes with it.
    bool has_chain() const;

    std::unique_ptr<TlsChannel> accept(std::shared_ptr<Channel> lower) const;

    /// The handshake succeeds with any certificate. It is for the caller to judge.
    std::unique_ptr<TlsChannel> connect(int socket, const std::string& host) const;
    std::unique_ptr<TlsChannel> connect(std::shared_ptr<Channel> lower, const std::string& host) const;

private:
    TlsContext();

    std::shared_ptr<ssl_ctx_st> context_;
};

}  // namespace chess
