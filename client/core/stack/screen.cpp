#include "client/core/stack/screen.hpp"

#include "client/core/context.hpp"

namespace chess::client {

void Screen::on_pointer(const Pointer& pointer) {
    if (const auto arrow = pointer.wheel_key()) context_.press(*arrow);
}

void Screen::on_typed(const std::string& line) {
    context_.warn(text::quoted(line) + " is not a command. Type help to list them.");
}

bool Screen::is_showing() const {
    return &context_.screens().top() == this;
}

}  // namespace chess::client
