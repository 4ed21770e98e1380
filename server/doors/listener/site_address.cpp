#include "server/doors/listener/site_address.hpp"

#include "common/base/text.hpp"

namespace chess::server {

std::optional<SiteAddress> SiteAddress::parse(std::string_view text) {
    const std::string url = text::lowercase(text::trim(text));
    SiteAddress site{.is_https = url.starts_with("https://")};
    if (!site.is_https && !url.starts_with("http://")) return std::nullopt;
    std::string_view host = std::string_view(url).substr(url.find("//") + 2);
    if (host.ends_with('/')) host.remove_suffix(1);
    const auto address = proto::Address::parse(host, site.usual_port());
    if (!address || host.empty() || host.starts_with(':')) return std::nullopt;
    site.address = *address;
    return site;
}

std::string SiteAddress::str() const {
    const std::string host = address.str();
    return (is_https ? "https://" : "http://") +
           host.substr(0, address.port == usual_port() ? host.rfind(':') : host.size());
}

}  // namespace chess::server
