#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>

#include "common/base/result.hpp"
#include "server/domain/vocabulary.hpp"
#include "server/service/ports/peer.hpp"

namespace chess::server {

/// Counts connections against a limit in all, and one for each address that is not trusted.
class ConnectionLimit {
    struct Counts;

public:
    /// One connection, counted for as long as this lives. It may outlive its limit.
    class Slot {
    public:
        Slot(Slot&&) = default;
        Slot& operator=(Slot&&) = delete;
        ~Slot();

    private:
        friend class ConnectionLimit;
        Slot(std::shared_ptr<Counts> counts, std::string address);

        std::shared_ptr<Counts> counts_;
        std::string address_;
    };

    ConnectionLimit(int in_all, int per_address) : in_all_(in_all), per_address_(per_address) {}

    Result<Slot, Refusal> take(const Origin& origin);
    std::size_t size() const { return static_cast<std::size_t>(counts_->in_all); }

private:
    struct Counts {
        int in_all = 0;
        std::map<std::string, int> by_address;
    };

    int in_all_;
    int per_address_;
    std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

}  // namespace chess::server
