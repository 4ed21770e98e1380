#pragma once

#include <filesystem>
#include <optional>

#include "common/channel/tls.hpp"
#include "server/storage/sqlite/sqlite_store.hpp"

namespace chess::server {

struct CertificateFiles {
    std::filesystem::path certificate;
    std::filesystem::path key;
};

/// The certificate that the server shows: the operator's, or else its own, which is made once and kept in the
/// database so that a backup has it.
class ServerCertificate {
public:
    /// Throws `std::runtime_error` with a line for the operator.
    ServerCertificate(std::optional<CertificateFiles> files, SqliteStore& store, Log& log);

    /// The reference stays valid, and follows a reload.
    const TlsContext& context() const { return context_; }

    /// Reads the operator's files again, for new connections. If they cannot be used, the old ones stay.
    void reload();

    /// Logs the fingerprint.
    void announce() const;

private:
    std::optional<CertificateFiles> files_;
    Log& log_;
    TlsContext context_;
};

}  // namespace chess::server
