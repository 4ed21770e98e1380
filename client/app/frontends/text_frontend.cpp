#include "client/app/frontends/text_frontend.hpp"

#include <array>
#include <iostream>

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "client/core/stack/render.hpp"

namespace chess::client {
namespace {

constexpr std::size_t longest_line = 1024;  ///< In bytes; the rest of a line is dropped.

std::string tidied(std::string_view line) {
    return std::string(text::trim(text::without_byte_order_mark(line).substr(0, longest_line)));
}

}  // namespace

TextFrontend::TextFrontend() : from_script_(isatty(STDIN_FILENO) == 0) {}

bool TextFrontend::read(Controller& controller, const Deliver& deliver) {
    if (!std::cout) {  // Whoever was reading has gone.
        deliver(EndOfInput{});
        return false;
    }
    const std::size_t end = unread_.find_first_of("\r\n");
    if (end != std::string::npos) {
        const std::string line = tidied(std::string_view(unread_).substr(0, end));
        if (from_script_ && !controller.is_ready_for(line)) return false;
        unread_.erase(0, end + 1);
        deliver(TypedLine{line});  // That leads to another call.
        return false;
    }
    if (!ended_) return !read_chunk() || read(controller, deliver);
    if (!from_script_) {
        ended_ = false;  // A terminal can be read on after Ctrl-D, should there be a question to answer.
        deliver(Interrupt{});
    } else if (controller.is_ready_for("")) {
        deliver(EndOfInput{});
    }
    return false;
}

void TextFrontend::hide_typing(bool hidden) {
    termios modes{};
    if (std::exchange(typing_hidden_, hidden) == hidden || tcgetattr(STDIN_FILENO, &modes) != 0) return;
    modes.c_lflag = hidden ? modes.c_lflag & ~tcflag_t{ECHO} : modes.c_lflag | ECHO;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

void TextFrontend::on_change(const Context& context) {
    const Dialog* dialog = context.screens().dialog();
    hide_typing(dialog != nullptr && dialog->hides_typing());
    for (const std::string& line : narrator_.narrate(context)) std::cout << line << '\n';
    std::cout.flush();
}

std::optional<Instant> TextFrontend::show(const Context& context) {
    on_change(context);
    return next_tick(context);
}

void TextFrontend::ring() {
    std::cout << '\a' << std::flush;
}

bool TextFrontend::read_chunk() {
    std::array<char, longest_line> chunk{};
    bool arrived = false;
    for (pollfd input{.fd = STDIN_FILENO, .events = POLLIN}; !arrived && poll(&input, 1, 0) > 0;) {
        const auto count = ::read(STDIN_FILENO, chunk.data(), chunk.size());
        ended_ = count <= 0;
        unread_.resize(std::min(unread_.size(), longest_line));
        unread_ += ended_ ? std::string_view("\n") : std::string_view(chunk.data(), static_cast<std::size_t>(count));
        arrived = unread_.find_first_of("\r\n") != std::string::npos;
    }
    return arrived;
}

}  // namespace chess::client
