#pragma once

#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// Notices a move that is being typed at a board without the colon, and puts it on the command line before its letters
/// can chat, offer or claim anything. The first letter cannot be told from its key, so that has had its effect: a
/// question or a line of chat has opened, which this closes again.
class MoveTypingGuard {
public:
    /// Returns true if it has taken the key.
    bool take(Context& context, Key key);

private:
    bool take_over(Context& context, const std::string& rest, bool was_entered);

    std::string letters_;  ///< The last few keys, if they could be the start of a move.
    Instant last_at_;
};

}  // namespace chess::client
