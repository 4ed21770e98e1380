#include "client/core/clipboard.hpp"

#include <utility>

#include <fmt/format.h>

namespace chess::client {

void copy_to_clipboard(Context& context, std::string_view what, std::string content) {
    if (context.is_text_mode()) return context.say(std::move(content));
    if (content.size() > largest_copy)
        return context.warn(fmt::format("Not copied: {} is over {} KiB.", what, largest_copy >> 10U));
    context.effects().copy = std::move(content);
    // No terminal says whether it took the text.
    context.say(fmt::format("Copied {} to the clipboard, if your terminal allows that.", what));
}

}  // namespace chess::client
