#include "client/lichess/site.hpp"

#include <arpa/inet.h>

namespace chess::client::lichess {
namespace {

/// "127.1.2.999" only looks like an address, and would be asked of a name server.
bool is_this_machine(const proto::Address& address) {
    in_addr number{};
    return address.is_loopback() &&
           (!address.host.starts_with("127.") || inet_pton(AF_INET, address.host.c_str(), &number) == 1);
}

}  // namespace

Result<Site, std::string> Site::parse(std::string_view url) {
    const std::string typed = text::lowercase(text::trim(url));
    std::string_view rest = typed;
    const bool encrypted = !rest.starts_with("http://");
    if (!encrypted || rest.starts_with("https://")) rest.remove_prefix(rest.find("//") + 2);
    if (rest.ends_with('/')) rest.remove_suffix(1);
    const auto address = proto::Address::parse(rest, encrypted ? https_port : http_port);
    if (!address || rest.empty() || rest.starts_with(':') || rest.find('%') != std::string_view::npos)
        return "expected an address such as https://HOST or https://HOST:PORT, not " + text::quoted(url);
    if (!encrypted && !is_this_machine(*address))
        return std::string("http:// would send your token in the clear, so it is only for this machine; use https://");
    return Site(*address, encrypted);
}

bool Site::may_have_made(std::string_view token) const {
    const bool is_from_lichess = text::trim(token).starts_with("lip_") || text::trim(token).starts_with("lio_");
    return !is_from_lichess || *this == lichess_org() || is_this_machine(address_);
}

std::string Site::name() const {
    const std::string both = address_.str();
    return address_.port == (is_encrypted_ ? https_port : http_port) ? both.substr(0, both.rfind(':')) : both;
}

}  // namespace chess::client::lichess
