#include "client/app/screen_frontend.hpp"

#include "client/model/alerts.hpp"
#include "client/model/status.hpp"
#include "client/view/render.hpp"
#include "common/base/overloaded.hpp"

namespace chess::client {

ScreenFrontend::ScreenFrontend(bool ascii) : input_(terminal_), capabilities_(terminal_.capabilities()) {
    if (ascii) capabilities_.repertoire = Repertoire::ascii;
}

bool ScreenFrontend::read(const Controller& /*controller*/, const Deliver& deliver) {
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

std::optional<Instant> ScreenFrontend::show(const Model& model, Instant now) {
    terminal_.show(render(model, terminal_.size(), capabilities_, now));
    terminal_.set_title(window_title(model));
    return next_tick(model, now);
}

}  // namespace chess::client
