#include "server/app/server_certificate.hpp"

#include <fmt/core.h>

#include "common/channel/certificate.hpp"

namespace chess::server {
namespace {

TlsContext read_files(const CertificateFiles& from) {
    const auto content_of = [](const std::filesystem::path& file) {
        auto content = files::read_small(file);
        if (!content) throw std::runtime_error("there is no file " + file.string());
        return *content;
    };
    try {
        return TlsContext::for_server(content_of(from.certificate), content_of(from.key));
    } catch (const std::runtime_error& cause) {
        throw std::runtime_error(fmt::format("cannot use --tls-cert and --tls-key: {}", cause.what()));
    }
}

TlsContext own_certificate(SqliteStore& store) {
    const std::string pem = store.secret("certificate", [] { return make_certificate("chess-server"); });
    return TlsContext::for_server(pem, pem);
}

}  // namespace

ServerCertificate::ServerCertificate(std::optional<CertificateFiles> files, SqliteStore& store, Log& log)
    : files_(std::move(files)), log_(log), context_(files_ ? read_files(*files_) : own_certificate(store)) {}

void ServerCertificate::reload() {
    try {
        if (files_) context_ = read_files(*files_);
    } catch (const std::runtime_error& cause) {
        log_.warn(fmt::format("{}; the old certificate stays", cause.what()));
    }
    announce();
}

void ServerCertificate::announce() const {
    log_.info("certificate fingerprint (SHA-256) " + context_.fingerprint());
}

}  // namespace chess::server
