#include "server/doors/http/visitor.hpp"

#include <optional>
#include <string_view>
#include <vector>

#include "common/base/text.hpp"
#include "proto/core/address.hpp"

namespace chess::server {
namespace {

/// Each proxy adds to the end of a list. All before that may be the visitor's own invention.
std::optional<std::string> last_item(const HttpRequest& request, std::string_view field) {
    const auto items = text::split(request.field(field).value_or(""), ", \t");
    if (items.empty()) return std::nullopt;
    return text::lowercase(items.back());
}

/// The nearest address on the request's way that is no proxy's. Some proxies write a port after it.
std::optional<IpAddress> forwarded_address(const HttpRequest& request, const KnownNetworks& networks) {
    for (auto hops = text::split(request.field("x-forwarded-for").value_or(""), ", \t"); !hops.empty();
         hops.pop_back()) {
        const auto hop = proto::Address::parse(hops.back());
        const auto address = hop ? parse_ip_address(hop->host) : std::nullopt;
        if (!address || !networks.is_proxy(*address)) return address;
    }
    return std::nullopt;
}

}  // namespace

Visitor visitor_of(const HttpRequest& request, const IpAddress& peer, bool is_encrypted,
                   const KnownNetworks& networks) {
    Visitor visitor{.origin = {.address = address_key_of(peer)},
                    .is_encrypted = is_encrypted,
                    .host = text::lowercase(request.field("host").value_or(""))};
    if (!networks.is_proxy(peer)) {
        visitor.is_behind_unnamed_proxy = request.field("x-forwarded-for") || request.field("x-forwarded-proto") ||
                                          request.field("x-real-ip") || request.field("forwarded");
        if (!visitor.is_behind_unnamed_proxy) visitor.origin = networks.origin_of(peer);
        return visitor;
    }
    if (const auto address = forwarded_address(request, networks); address && !is_loopback(*address))
        visitor.origin = networks.origin_of(*address);
    if (const auto scheme = last_item(request, "x-forwarded-proto"))
        visitor.is_encrypted = scheme == "https" || scheme == "wss";
    visitor.host = last_item(request, "x-forwarded-host").value_or(visitor.host);
    return visitor;
}

}  // namespace chess::server
