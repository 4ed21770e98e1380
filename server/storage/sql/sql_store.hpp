#pragma once

#include <functional>
#include <string>

#include "server/service/ports/store.hpp"

namespace chess::server {

/// A store, with what the program around the service needs of it.
class SqlStore : public Store {
public:
    /// So many commits may be unanswered, and so many reads of each kind: more than the connections that a server takes
    /// by default.
    static constexpr std::size_t usual_bound = 32'768;

    /// Stores what `make` gives, the first time that it is asked for. For start-up, as `consult_now` is.
    virtual std::string secret(const std::string& name, const std::function<std::string()>& make) = 0;

    /// The observer is told on the loop how long each transaction took, its sync included.
    virtual void time_transactions(std::function<void(Instant::duration)> observer) = 0;
};

}  // namespace chess::server
