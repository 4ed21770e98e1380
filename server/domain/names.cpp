#include "server/domain/names.hpp"

#include <fmt/core.h>

namespace chess::server {

Result<std::string, Refusal> checked_name(const std::optional<std::string>& wanted) {
    const std::string name(wanted ? text::trim(*wanted) : "");
    if (name.empty()) return std::string("guest");
    if (text::printable(name) != name || text::trim(text::folded(name)).empty()) {
        return Refusal{ErrorCode::bad_request, "The field \"name\" must be visible text without control characters."};
    }
    if (text::decode(name).size() > proto::longest_name) {
        return Refusal{ErrorCode::bad_request,
                       fmt::format("The field \"name\" must be at most {} characters long.", proto::longest_name)};
    }
    return name;
}

std::string Names::free_variant_of(const std::string& wanted) const {
    const std::string stem = text::folded(wanted);
    if (!folded_.contains(stem)) return wanted;
    // Doubling finds a free number in a few steps even among thousands of guests; halving then keeps it small.
    const auto taken = [&](std::size_t number) { return folded_.contains(fmt::format("{}-{}", stem, number)); };
    std::size_t used = 1;
    std::size_t unused = 2;
    while (taken(unused)) {
        used = unused;
        unused *= 2;
    }
    while (unused - used > 1) {
        const std::size_t middle = (used + unused) / 2;
        (taken(middle) ? used : unused) = middle;
    }
    return fmt::format("{}-{}", wanted, unused);
}

void Names::hold(const std::string& name) {
    folded_.insert(text::folded(name));
}

void Names::release(const std::string& name) {
    folded_.extract(text::folded(name));
}

}  // namespace chess::server
