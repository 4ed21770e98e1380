#include "server/app/server_certificate.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/channel/certificate.hpp"
#include "server/domain/minute_text.hpp"

namespace chess::server {
namespace {

/// As much as could be read of the operator's files, and why that is not all.
struct ReadCertificate {
    TlsContext context;
    std::optional<std::string> damage;
};

std::runtime_error unusable_certificate(std::string_view cause) {
    return std::runtime_error(fmt::format("cannot use --tls-cert and --tls-key: {}", cause));
}

std::string pem_in(const std::filesystem::path& file) {
    auto content = files::read_small(file);
    if (!content) throw std::runtime_error("there is no file " + file.string());
    return *content;
}

ReadCertificate read_files(const CertificateFiles& from) try {
    const std::string chain = pem_in(from.certificate);
    const std::string key = pem_in(from.key);
    const TlsContext up_to_any_damage = TlsContext::for_server(chain, key);
    if (!std::filesystem::is_regular_file(from.certificate)) return {up_to_any_damage};  // A pipe reads only once.
    try {
        return {TlsContext::for_server_from_file(from.certificate, key)};
    } catch (const std::runtime_error& damage) {
        return {up_to_any_damage, damage.what()};
    }
} catch (const std::runtime_error& cause) {
    throw unusable_certificate(cause.what());
}

std::string lack_of_issuer(const CertificateFiles& from) {
    return fmt::format("{} lacks the certificate of its issuer", from.certificate.string());
}

std::string too_early(const Validity& validity) {
    return "the certificate is not valid before " + minute_text(validity.from);
}

TlsContext own_certificate(SqlStore* store) {
    const auto make = [] { return make_certificate("chess-server"); };
    const std::string pem = store != nullptr ? store->secret("certificate", make) : make();
    return TlsContext::for_server(pem, pem);
}

}  // namespace

ServerCertificate::ServerCertificate(std::optional<CertificateFiles> files, SqlStore* store, Scheduler& scheduler,
                                     Log& log)
    : files_(std::move(files)),
      scheduler_(scheduler),
      log_(log),
      context_(files_ ? read_at_start(*files_) : own_certificate(store)),
      expiry_(scheduler, log) {}

void ServerCertificate::reload() {
    try {
        if (files_) context_ = read_renewed(*files_);
    } catch (const std::runtime_error& cause) {
        log_.warn(fmt::format("{}; the old certificate stays", cause.what()));
    }
    announce();
}

void ServerCertificate::announce() {
    log_.info("certificate fingerprint (SHA-256) " + context_.fingerprint());
    if (!files_) return;
    if (!context_.has_issuer())
        log_.warn(lack_of_issuer(*files_) + "; unless that is a root, clients need the full chain to trust it");
    expiry_.watch(context_.validity());
}

TlsContext ServerCertificate::read_at_start(const CertificateFiles& from) const {
    const auto [context, damage] = read_files(from);
    if (damage) log_.error(*damage + "; clients may not trust what is left, so mend it and send SIGHUP");
    if (scheduler_.now().wall < context.validity().from) log_.error(too_early(context.validity()));
    return context;
}

TlsContext ServerCertificate::read_renewed(const CertificateFiles& from) const {
    const auto [context, damage] = read_files(from);
    const Validity validity = context.validity();
    const WallTime now = scheduler_.now().wall;
    if (damage) throw unusable_certificate(*damage);
    // A file that is cut off between two certificates is good PEM.
    if (!context.has_issuer() && context_.has_chain()) throw unusable_certificate(lack_of_issuer(from));
    if (now < validity.from) throw unusable_certificate(too_early(validity));
    if (now >= validity.until) throw unusable_certificate("the certificate expired on " + minute_text(validity.until));
    return context;
}

}  // namespace chess::server
