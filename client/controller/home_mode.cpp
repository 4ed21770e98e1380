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

        case Id::join: model().prompt = {.purpose = Prompt::Purpose::join}; break;
        case Id::watch: model().prompt = {.purpose = Prompt::Purpose::watch}; break;
        case Id::pace: model().prompt = {.purpose = Prompt::Purpose::pace}; break;
        default: MenuMode::choose(item);
    }
}

void HomeMode::adjust(const MenuItem& item, int direction) {
    if (item.id == MenuItem::Id::pace || item.id == MenuItem::Id::play) {
        const auto presets = pace_presets();
        const auto index = static_cast<std::size_t>(std::ranges::find(presets, model().pace) - presets.begin());
        model().pace = index < presets.size() ? presets[stepped(index, direction, presets.size())] : usual_pace;
    }
    if (item.id == MenuItem::Id::computer) model().settings.level = Level(model().settings.level.number() + direction);
    if (item.id == MenuItem::Id::variant) cycle(model().variant, direction);
    if (item.id == MenuItem::Id::seat) cycle(model().seat, direction);
    if (item.id == MenuItem::Id::rated && model().me.account) model().settings.rated = !model().settings.rated;
    if (item.id == MenuItem::Id::rated && !model().me.account)
        context().warn("Rated games are for accounts. Register under Profile.");
}

void SeekMode::on_action(Action action) {
    if (action == Action::cancel || action == Action::leave) {
        cancel_seek(context());
    } else {
        Mode::on_action(action);
    }
}

}  // namespace chess::client
