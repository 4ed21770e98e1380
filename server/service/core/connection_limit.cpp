#include "server/service/core/connection_limit.hpp"

#include <utility>

#include <fmt/format.h>

namespace chess::server {

ConnectionLimit::Slot::Slot(std::shared_ptr<Counts> counts, std::string address)
    : counts_(std::move(counts)), address_(std::move(address)) {
    ++counts_->in_all;
    ++counts_->by_address[address_];
}

ConnectionLimit::Slot::~Slot() {
    if (!counts_) return;
    --counts_->in_all;
    if (--counts_->by_address[address_] == 0) counts_->by_address.erase(address_);
}

Result<ConnectionLimit::Slot, Refusal> ConnectionLimit::take(const Origin& origin) {
    if (counts_->in_all >= in_all_) return Refusal{ErrorCode::server_full, "The server is full. Try again later."};
    const auto counted = counts_->by_address.find(origin.address);
    if (!origin.trusted && counted != counts_->by_address.end() && counted->second >= per_address_) {
        return Refusal{ErrorCode::rate_limited,
                       fmt::format("One address may have {} connections at once.", per_address_)};
    }
    return Slot(counts_, origin.address);
}

}  // namespace chess::server
