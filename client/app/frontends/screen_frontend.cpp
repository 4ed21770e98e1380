#include "client/app/frontends/screen_frontend.hpp"

#include "client/core/stack/render.hpp"
#include "common/base/overloaded.hpp"

namespace chess::client {

ScreenFrontend::ScreenFrontend(bool ascii) : input_(terminal_), capabilities_(terminal_.capabilities()) {
    if (ascii) capabilities_.repertoire = Repertoire::ascii;
}

bool ScreenFrontend::read(Controller& /*controller*/, const Deliver& deliver) {
    if (Terminal::has_hung_up()) {
        deliver(EndOfInput{});
        return false;
    }
    while (const auto input = input_.next()) {
        std::visit(Overloaded{
                       [&](const MouseReport& mouse) {
                           deliver(Pointer{mouse.gesture, terminal_.shown().target_at(mouse.cell)});
                       },
                       [&](const auto& other) { deliver(other); },
                   },
                   *input);
    }
    return true;
}

std::optional<Instant> ScreenFrontend::show(const Context& context) {
    terminal_.show(render(context, terminal_.size(), capabilities_));
    terminal_.set_title(window_title(context));
    return next_tick(context);
}

}  // namespace chess::client
