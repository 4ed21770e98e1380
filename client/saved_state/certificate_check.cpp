#include "client/saved_state/certificate_check.hpp"

#include <system_error>

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/saved_state/known_servers.hpp"
#include "common/base/environment.hpp"

namespace chess::client {
namespace {

std::string_view reason_for(Distrust distrust) {
    switch (distrust) {
        case Distrust::self_signed: return "it is self-signed";
        case Distrust::unknown_authority: return "it is from an authority that this system does not know";
        case Distrust::incomplete_chain:
            return "its chain is incomplete, or leads to no authority that this system knows";
        case Distrust::wrong_name: return "it is for another name";
        case Distrust::expired: return "it has expired";
        case Distrust::not_yet_valid: return "it is not valid yet";
        case Distrust::none:
        case Distrust::invalid: break;
    }
    return "its signature or its form is not valid";
}

/// A certificate that fails only on its dates was issued for this host by a trusted authority.
std::string_view likely_cause_of(Distrust distrust) {
    switch (distrust) {
        case Distrust::expired: return "Its operator has to renew it, unless this computer's date is wrong.";
        case Distrust::not_yet_valid: return "Check this computer's date.";
        case Distrust::incomplete_chain:
            return "Its operator has to install the full chain. Until then it cannot be told from an impostor's.";
        default: return "Someone may be posing as that server.";
    }
}

std::string first_visit_message(const PeerCertificate& certificate) {
    std::string news = fmt::format("First visit. The server's fingerprint is {}", certificate.fingerprint);
    if (certificate.distrust == Distrust::self_signed) return news;  // As a server's own is.
    return fmt::format("{}. Its certificate is not trusted: {}.", news, reason_for(certificate.distrust));
}

std::string refusal_message(const proto::Address& server, std::string_view what_happened,
                            const PeerCertificate& certificate) {
    return fmt::format(
        "The certificate of {} {}: {}. Nothing was sent.\n"
        "{}\n"
        "It now has the fingerprint {}.\n"
        "If its operator confirms that one, run: chess-client --forget {}",
        server.str(), what_happened, reason_for(certificate.distrust), likely_cause_of(certificate.distrust),
        certificate.fingerprint, text::for_shell(server.str()));
}

}  // namespace

CertificateCheck check_certificate(const proto::Address& server, const PeerCertificate& certificate) {
    using Verdict = KnownServers::Verdict;
    const auto folder = state_folder();
    const std::string first_seen = first_visit_message(certificate);
    if (!folder) return {.message = server.is_loopback() || certificate.is_trusted() ? "" : first_seen};

    const KnownServers known(*folder);
    const Verdict verdict = known.judge(server, certificate);
    if (verdict == Verdict::changed)
        return {.accepted = false, .message = refusal_message(server, "has changed, and is not trusted", certificate)};
    if (verdict == Verdict::no_longer_trusted)
        return {.accepted = false, .message = refusal_message(server, "was trusted and no longer is", certificate)};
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
