#pragma once

#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// Covers the top screen with text to read or to copy, and a footnote under it. Text mode prints the text alone.
void show_text(Context& context, const std::string& content, const std::string& footnote = "");

void add_text_commands(CommandTable& commands);

}  // namespace chess::client
