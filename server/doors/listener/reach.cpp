#include "server/doors/listener/reach.hpp"

#include <array>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "proto/core/address.hpp"

namespace chess::server {

std::optional<std::string> lan_address() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return std::nullopt;
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    for (const ifaddrs* next = first; next != nullptr; next = next->ifa_next) {
        const bool usable = (next->ifa_flags & IFF_RUNNING) != 0 && (next->ifa_flags & IFF_LOOPBACK) == 0;
        if (!usable || next->ifa_addr == nullptr || next->ifa_addr->sa_family != AF_INET) continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        return inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(next->ifa_addr)->sin_addr, text.data(),
                         text.size());
    }
    return std::nullopt;
}

bool is_every_address(const std::optional<std::string>& bound_to) {
    return !bound_to || bound_to == "::" || bound_to == "0.0.0.0";
}

const proto::Invite& ServerReach::invite(Instant now) {
    if (now < stale_at_) return invite_;
    stale_at_ = now + fresh_for;
    const proto::Address address{
        .host = is_every_address(bound_to_) ? find_lan_address_().value_or("localhost") : bound_to_.value_or(""),
        .port = port_};
    invite_ = {.address = address.str(),
               .reach = address.is_loopback() ? proto::Reach::this_machine : proto::Reach::lan};
    return invite_;
}

}  // namespace chess::server
