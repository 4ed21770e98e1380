#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Covers the top screen with the variant's rules, and how its unusual pieces move. Text mode prints them.
void show_rules(Context& context, const Variant& variant);

void add_rules_commands(CommandTable& commands);

}  // namespace chess::client
