#include "client/controller/errands.hpp"

#include "client/model/alerts.hpp"

namespace chess::client {

void seek_opponent(Context& context) {
    Model& model = context.model();
    const proto::Seek seek = model.wish();
    // Without a connection, the seek is made when there is one.
    if (model.link != Link::online || context.send(seek)) model.seek = seek;
    model.bot_offer.reset();
    model.last_used_pace = model.pace;
}

void cancel_seek(Context& context) {
    if (context.model().seek && context.model().link == Link::online) context.send(proto::CancelSeek{});
    context.model().seek.reset();
}

void create_game(Context& context) {
    Model& model = context.model();
    context.send(proto::Create{.color = model.seat,
                               .clock = model.pace,
                               .variant = model.variant,
                               .rated = model.wish().rated && model.seat != proto::SeatChoice::both});
    model.last_used_pace = model.pace;
}

void challenge(Context& context, const std::string& name) {
    Model& model = context.model();
    const proto::SeatChoice seat = model.seat == proto::SeatChoice::both ? proto::SeatChoice::random : model.seat;
    context.send(proto::Challenge{.name = name, .kind = model.wish(), .color = seat});
    model.last_used_pace = model.pace;
}

bool answer_challenge(Context& context, bool accepts) {
    const proto::Challenged* waiting = challenge_to_answer(context.model());
    if (waiting != nullptr)
        context.send(accepts ? proto::Request(proto::Join{waiting->game}) : proto::DeclineChallenge{waiting->game});
    return waiting != nullptr;
}

void leave_table(Context& context) {
    Model& model = context.model();
    if (!model.table) return;
    const Table& table = *model.table;
    if (model.link == Link::online) {
        if (!table.own_color() || model.is_offline()) context.send(proto::Unwatch{table.game().code()});
        if (model.is_offline() && table.may_abort() && table.game().state().ply == 0)
            context.send(proto::Abort{table.game().code()});
    }
    if (model.keeps_line_open()) model.prompt.reset();
    model.table.reset();
    model.dialog = {};
    model.menu_row = 0;
}

void leave_lobby(Context& context) {
    if (context.model().lobby && context.model().link == Link::online) context.send(proto::LeaveLobby{});
    context.model().lobby.reset();
}

bool clear_the_way(Context& context) {
    if (const auto& table = context.model().table; table && table->is_playing() && !context.model().is_offline()) {
        context.warn("Leave this game first.");
        return false;
    }
    leave_table(context);
    leave_lobby(context);
    cancel_seek(context);
    context.model().settings_row.reset();
    context.model().page.reset();
    context.model().study.reset();
    return true;
}

void ask_for_game(Context& context, const proto::GameCode& game, bool as_player) {
    context.send(as_player ? proto::Request(proto::Join{game}) : proto::Watch{game});
}

void refresh_table(Context& context) {
    if (const auto& table = context.model().table)
        ask_for_game(context, table->game().code(), table->own_color().has_value());
}

bool choose_pace(Context& context, const std::string& text) {
    const auto pace = parse_pace(text);
    if (pace) {
        context.model().pace = *pace;
    } else {
        context.warn(pace.error());
    }
    return pace.ok();
}

}  // namespace chess::client
