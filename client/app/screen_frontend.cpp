#include "client/app/screen_frontend.hpp"

#include "client/view/render.hpp"

namespace chess::client {

ScreenFrontend::ScreenFrontend(bool ascii) : keyboard_(terminal_), capabilities_(terminal_.capabilities()) {
    if (ascii) capabilities_.repertoire = Repertoire::ascii;
}

void ScreenFrontend::read(const std::function<void(Key)>& deliver) {
    while (const auto key = keyboard_.next()) deliver(*key);
}

void ScreenFrontend::show(const Model& model) {
    terminal_.show(render(model, terminal_.size(), capabilities_));
}

}  // namespace chess::client
