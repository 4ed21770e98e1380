#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "common/io/descriptor.hpp"

namespace chess::client::lichess {

/// A free port on loopback, to which a site sends the browser back. Throws `std::system_error` if there is none.
class RedirectCatcher {
public:
    static constexpr std::size_t most_visitors = 8;  ///< A browser opens connections that it may never use.
    static constexpr std::size_t longest_head = std::size_t{32} * 1024;

    RedirectCatcher();

    std::string address() const;

    /// Blocks until a browser asks for a wanted path and query, and returns those. Nothing if standard input can be
    /// read first.
    std::optional<std::string> await(const std::function<bool(std::string_view)>& is_wanted);

private:
    struct Visitor {
        io::Descriptor socket;
        std::string head;
    };

    /// Closes its socket once it has been answered, or has gone.
    static std::optional<std::string> serve(Visitor& visitor, const std::function<bool(std::string_view)>& is_wanted);

    io::Descriptor listener_;
    int port_ = 0;
    std::deque<Visitor> visitors_;
};

}  // namespace chess::client::lichess
