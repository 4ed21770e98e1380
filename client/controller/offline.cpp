#include "client/controller/offline.hpp"

#include <fmt/format.h>

#include "client/controller/errands.hpp"
#include "common/notation/fen.hpp"

namespace chess::client {
namespace {

void start_offline(Context& context, const proto::Create& game) {
    Model& model = context.model();
    if (!move_to(context, Venue::offline)) return;
    model.last_used_pace = model.pace;
    if (model.link == Link::online) {
        context.send(game);
    } else {
        context.set_destination(game);
    }
}

}  // namespace

bool move_to(Context& context, Venue venue) {
    Model& model = context.model();
    if (model.venue == Venue::online && venue != Venue::online && model.games.timed_game_under_way()) {
        context.warn("Finish your timed game first.");
        return false;
    }
    if (!clear_the_way(context)) return false;
    if (model.venue == venue && model.link != Link::absent) return true;
    model.venue = venue;
    model.link = Link::connecting;
    model.needs_server = false;
    model.me = {};
    model.games.clear();
    model.challenges.clear();
    model.download.reset();
    model.ping.reset();
    model.menu_row = 0;
    context.forget_requests();
    context.set_destination({});
    context.effects().move_to = venue;
    return true;
}

void play_computer(Context& context, Level level) {
    Model& model = context.model();
    model.level = level;
    start_offline(context, {.color = model.seat == proto::SeatChoice::both ? proto::SeatChoice::random : model.seat,
                            .clock = model.pace,
                            .variant = model.variant});
}

void play_at_one_keyboard(Context& context) {
    start_offline(
        context, {.color = proto::SeatChoice::both, .clock = context.model().pace, .variant = context.model().variant});
}

void play_on_from(Context& context, const Position& position) {
    if (const auto outcome = Game(position).outcome())
        return context.warn(fmt::format("Nothing is left to play here. {}.", describe(*outcome)));
    context.model().level = context.model().settings.level;
    start_offline(context,
                  {.color = position.turn() == Color::white ? proto::SeatChoice::white : proto::SeatChoice::black,
                   .variant = position.variant(),
                   .fen = to_fen(position)});
}

void play_bot(Context& context) {
    const Model& model = context.model();
    if (!model.seek) return context.warn("That is for while you wait for an opponent.");
    const auto bot = model.bot_offer ? model.bot_offer->bot : std::nullopt;
    if (!bot) return play_computer(context, model.settings.level);
    context.send(proto::Challenge{.name = bot->name, .kind = {model.seek->clock, model.seek->variant}});
}

}  // namespace chess::client
