#include "client/saved_state/known_servers.hpp"

#include "common/base/files.hpp"

namespace chess::client {
namespace {

/// In place of a fingerprint, since an authority's certificates are renewed every few months.
constexpr std::string_view trusted_mark = "trusted";

}  // namespace

KnownServers::Verdict KnownServers::judge(const proto::Address& server, const PeerCertificate& certificate) const {
    if (server.is_loopback() || certificate.is_trusted()) return Verdict::fine;
    const auto known = files::read_small(folder_ / server.key());
    if (!known) return Verdict::first_seen;
    if (text::trim(*known) == certificate.fingerprint) return Verdict::fine;
    return text::trim(*known) == trusted_mark ? Verdict::no_longer_trusted : Verdict::changed;
}

void KnownServers::remember(const proto::Address& server, const PeerCertificate& certificate) const {
    if (server.is_loopback()) return;
    const std::string record = (certificate.is_trusted() ? std::string(trusted_mark) : certificate.fingerprint) + '\n';
    if (files::read_small(folder_ / server.key()) != record) files::replace(folder_ / server.key(), record);
}

bool KnownServers::forget(const proto::Address& server) const {
    return std::filesystem::remove(folder_ / server.key());
}

}  // namespace chess::client
