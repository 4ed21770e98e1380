#include "client/app/frontends/export_frontend.hpp"

#include <iostream>

namespace chess::client {

bool ExportFrontend::read(Controller& controller, const Deliver& deliver) {
    const Message& message = controller.context().message();
    if (!controller.is_ready_for("")) return false;
    if (!std::exchange(has_asked_, true)) {
        deliver(ExportOrder{job_.game, job_.file});
    } else if (controller.context().screens().dialog() != nullptr) {
        if (!job_.may_overwrite) throw std::runtime_error(job_.file + " exists; give --force to overwrite it");
        deliver(key('y'));
    } else {
        if (message.is_warning) throw std::runtime_error(message.text);
        std::cout << text::printable(message.text) << '\n';
        deliver(EndOfInput{});
    }
    return false;
}

}  // namespace chess::client
