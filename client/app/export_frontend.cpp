#include "client/app/export_frontend.hpp"

#include <iostream>

namespace chess::client {

bool ExportFrontend::read(const Controller& controller, const Deliver& deliver) {
    const Model& model = controller.model();
    if (!controller.is_ready_for("")) return false;
    if (!std::exchange(has_asked_, true)) {
        deliver(ExportOrder{job_.game, job_.file});
    } else if (std::holds_alternative<Confirmation>(model.dialog)) {
        if (!job_.may_overwrite) throw std::runtime_error(job_.file + " exists; give --force to overwrite it");
        deliver(key('y'));
    } else {
        if (model.message.is_warning) throw std::runtime_error(model.message.text);
        std::cout << text::printable(model.message.text) << '\n';
        deliver(EndOfInput{});
    }
    return false;
}

}  // namespace chess::client
