#pragma once

#include <string>
#include <vector>

#include "client/core/context.hpp"

namespace chess::client {

/// How a friend takes a game's free seat. What does not apply is empty, and all is once the game has begun.
struct Invitation {
    std::string remark;   ///< From where they can.
    std::string link;     ///< For a browser.
    std::string command;  ///< For a terminal with the client.
    std::string ssh;      ///< For any terminal.

    /// Those of the three that there are.
    std::vector<std::string> ways() const;
};

Invitation invitation_to(const KnownGame& game, const Session& session);

}  // namespace chess::client
