#pragma once

#include <string_view>

// What chess-server and the chess-client that it runs for an ssh visitor agree on. That client can make no socket, so
// it has one for good, and its connections begin and end by these lines. All other lines are the protocol's.
namespace chess::proto::visit {

inline constexpr std::string_view play_argument = "--ssh-visitor";  ///< First, before the client's usual options.

/// Alone: the client confines itself and exits with 0, or says in a line why it cannot.
inline constexpr std::string_view check_argument = "--ssh-visitor-check";

inline constexpr int session_descriptor = 3;

inline constexpr std::string_view open_line = "open";      ///< From the client: end any session, and begin another.
inline constexpr std::string_view opened_line = "opened";  ///< The answer to each. What follows is the new session's.
inline constexpr std::string_view closed_line = "closed";  ///< The server has ended the session.

}  // namespace chess::proto::visit
