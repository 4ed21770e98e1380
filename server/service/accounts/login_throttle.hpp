#pragma once

#include "server/domain/accounts/names.hpp"
#include "server/service/core/throttle.hpp"

namespace chess::server {

/// Slows the guessing of passwords. Only an address's own failures ever block it, so nobody elsewhere can lock an
/// owner out: many failures on an account only shorten the patience for each address that has failed on it.
class LoginThrottle {
public:
    /// Returns false if the attempt may not be made. Otherwise it counts as a failure until `on_success`, so that
    /// attempts made all at once count too.
    bool admit(const std::string& address, const NameKey& account, Instant now) {
        const Pair pair(address, account);
        const bool besieged = by_account_.is_blocked(account, now) && first_failures_.is_blocked(pair, now);
        if (besieged || by_pair_.is_blocked(pair, now) || by_address_.is_blocked(address, now)) return false;
        by_pair_.strike(pair, now);
        first_failures_.strike(pair, now);
        by_address_.strike(address, now);
        by_account_.strike(account, now);
        return true;
    }

    void on_success(const std::string& address, const NameKey& account) {
        by_pair_.pardon({address, account});
        first_failures_.pardon({address, account});
        by_address_.pardon(address);
        by_account_.pardon(account);
    }

private:
    using Pair = std::pair<std::string, NameKey>;
    static constexpr std::chrono::minutes window{5};

    Throttle<Pair> by_pair_{5, window};
    Throttle<Pair> first_failures_{1, window};
    Throttle<std::string> by_address_{100, window};
    Throttle<NameKey> by_account_{30, window};
};

}  // namespace chess::server
