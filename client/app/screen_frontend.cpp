#include "client/app/screen_frontend.hpp"

#include "client/model/alerts.hpp"
#include "client/view/render.hpp"

namespace chess::client {

ScreenFrontend::ScreenFrontend(bool ascii) : keyboard_(terminal_), capabilities_(terminal_.capabilities()) {
    if (ascii) capabilities_.repertoire = Repertoire::ascii;
}

void ScreenFrontend::read(const std::function<void(Key)>& deliver) {
    while (const auto key = keyboard_.next()) deliver(*key);
}

std::optional<Instant> ScreenFrontend::show(const Model& model, Instant now) {
    terminal_.show(render(model, terminal_.size(), capabilities_, now));
    return next_tick(model, now);
}

}  // namespace chess::client
