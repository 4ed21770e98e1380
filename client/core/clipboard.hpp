#pragma once

#include <string>
#include <string_view>

#include "client/core/context.hpp"

namespace chess::client {

/// In base64 it stays within the 100,000 bytes that terminals commonly take in one sequence.
inline constexpr std::size_t largest_copy = std::size_t{72} << 10U;

/// Hands text to the terminal's clipboard, and tells the player, to whom it is `what`. Text mode prints it.
void copy_to_clipboard(Context& context, std::string_view what, std::string content);

}  // namespace chess::client
