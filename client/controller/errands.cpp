#include "client/controller/errands.hpp"

namespace chess::client {

void seek_opponent(Context& context) {
    const proto::Seek seek{.variant = context.model().variant};
    if (context.send(seek)) context.model().seek = seek;
}

void cancel_seek(Context& context) {
    if (context.model().seek && context.model().link == Link::online) context.send(proto::CancelSeek{});
    context.model().seek.reset();
}

void create_game(Context& context) {
    context.send(proto::Create{.color = context.model().seat, .variant = context.model().variant});
}

void leave_table(Context& context) {
    Model& model = context.model();
    if (!model.table) return;
    if (!model.table->own_color() && model.link == Link::online)
        context.send(proto::Unwatch{model.table->game().code()});
    model.table.reset();
    model.dialog = {};
    model.menu_row = 0;
}

}  // namespace chess::client
