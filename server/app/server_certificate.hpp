#pragma once

#include <filesystem>
#include <optional>

#include "common/channel/tls.hpp"
#include "server/app/expiry_watch.hpp"
#include "server/storage/sql/sql_store.hpp"

namespace chess::server {

struct CertificateFiles {
    std::filesystem::path certificate;
    std::filesystem::path key;
};

/// The certificate that the server shows: the operator's, or else its own, which is made once and kept in the
/// database so that a backup has it.
///
/// A flawed certificate never replaces another. At the start there is no other, and it is shown with an error in the
/// log: players who know it by its fingerprint, and those without TLS, can then go on with their games.
class ServerCertificate {
public:
    /// Throws `std::runtime_error`, with a line for the operator, if no handshake could succeed with the files.
    /// Without a store, its own is made afresh and not kept.
    ServerCertificate(std::optional<CertificateFiles> files, SqlStore* store, Scheduler& scheduler, Log& log);

    /// The reference stays valid, and follows a reload.
    const TlsContext& context() const { return context_; }

    /// Reads the operator's files again, for new connections. If they are unusable or flawed, the old ones stay.
    void reload();

    /// Logs the fingerprint, and from then on any nearing expiry.
    void announce();

private:
    TlsContext read_at_start(const CertificateFiles& from) const;
    TlsContext read_renewed(const CertificateFiles& from) const;

    std::optional<CertificateFiles> files_;
    Scheduler& scheduler_;
    Log& log_;
    TlsContext context_;
    ExpiryWatch expiry_;
};

}  // namespace chess::server
