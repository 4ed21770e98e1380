#pragma once

#include <string>

#include "client/core/context.hpp"
#include "client/widgets/menu.hpp"

namespace chess::client {

/// Covers the top screen with things to do there. Choosing one closes the list first, so it acts on that screen.
void show_choices(Context& context, std::string title, std::string remark, Menu choices);

/// A row that does what that line would.
MenuItem choice_of(Context& context, std::string label, std::string detail, std::string line);

}  // namespace chess::client
