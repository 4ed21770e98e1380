#include "client/saved_state/certificate_check.hpp"

#include <system_error>

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/saved_state/known_servers.hpp"
#include "common/base/environment.hpp"

namespace chess::client {

CertificateCheck check_certificate(const proto::Address& server, const PeerCertificate& certificate) {
    using Verdict = KnownServers::Verdict;
    const auto folder = state_folder();
    const std::string first_seen = fmt::format("First visit. The server's fingerprint is {}", certificate.fingerprint);
    if (!folder) return {.message = server.is_loopback() || certificate.trusted ? "" : first_seen};

    const KnownServers known(*folder);
    const Verdict verdict = known.judge(server, certificate);
    if (verdict == Verdict::changed || verdict == Verdict::no_longer_trusted) {
        return {.accepted = false,
                .message = fmt::format(
                    "The certificate of {0} {1}, so someone may be posing as that server. Nothing was sent.\n"
                    "It now has the fingerprint {2}.\n"
                    "If its operator confirms that one, run: chess-client --forget {3}",
                    server.str(), verdict == Verdict::changed ? "has changed" : "was trusted and no longer is",
                    certificate.fingerprint, text::for_shell(server.str()))};
    }
    try {
        known.remember(server, certificate);
    } catch (const std::system_error& cause) {
        return {.message = fmt::format("This server's certificate cannot be remembered: {}", cause.what())};
    }
    return {.message = verdict == Verdict::first_seen ? first_seen : ""};
}

std::string forget_certificate(const proto::Address& server) {
    const auto folder = state_folder();
    if (!folder || !KnownServers(*folder).forget(server))
        return fmt::format("No certificate was known for {}.", server.str());
    return fmt::format("Forgot the certificate of {}. The next one that it shows will be remembered.", server.str());
}

}  // namespace chess::client
