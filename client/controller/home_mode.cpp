#include "client/controller/home_mode.hpp"

#include <algorithm>

#include "client/controller/cycle.hpp"
#include "client/controller/errands.hpp"

namespace chess::client {

void HomeMode::on_action(Action action) {
    MenuMode::on_action(action == Action::leave ? Action::quit : action);
}

void HomeMode::choose(const MenuItem& item) {
    using Id = MenuItem::Id;
    switch (item.id) {
        case Id::play: seek_opponent(context()); break;
        case Id::create: create_game(context()); break;
        case Id::join: model().prompt = {.purpose = Prompt::Purpose::join}; break;
        case Id::watch: model().prompt = {.purpose = Prompt::Purpose::watch}; break;
        case Id::pace: model().prompt = {.purpose = Prompt::Purpose::pace}; break;
        case Id::game: context().send(proto::Join{item.game}); break;
        case Id::lobby: on_action(Action::lobby); break;
        case Id::settings: on_action(Action::settings); break;
        case Id::quit: on_action(Action::quit); break;
        default: adjust(item, 1);
    }
}

void HomeMode::adjust(const MenuItem& item, int direction) {
    if (item.id == MenuItem::Id::pace || item.id == MenuItem::Id::play) {
        const auto presets = pace_presets();
        const auto index = static_cast<std::size_t>(std::ranges::find(presets, model().pace) - presets.begin());
        model().pace = index < presets.size() ? presets[stepped(index, direction, presets.size())] : usual_pace;
    }
    if (item.id == MenuItem::Id::variant) cycle(model().variant, direction);
    if (item.id == MenuItem::Id::seat) cycle(model().seat, direction);
}

void SeekMode::on_action(Action action) {
    if (action == Action::cancel || action == Action::leave) {
        cancel_seek(context());
    } else {
        Mode::on_action(action);
    }
}

}  // namespace chess::client
