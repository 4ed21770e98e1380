#include "client/controller/shelf_mode.hpp"

#include "common/pgn/reader.hpp"

namespace chess::client {

void ShelfMode::on_action(Action action) {
    constexpr std::ptrdiff_t page = 15;
    switch (action) {
        case Action::up: shelf_.move_row(-1); break;
        case Action::down: shelf_.move_row(1); break;
        case Action::left:
        case Action::back: shelf_.move_row(-page); break;
        case Action::right:
        case Action::forward: shelf_.move_row(page); break;
        case Action::start: shelf_.move_row(-std::ssize(shelf_.matches())); break;
        case Action::present: shelf_.move_row(std::ssize(shelf_.matches())); break;
        case Action::select: open(shelf_.row()); break;
        case Action::search: model().prompt = {.purpose = Prompt::Purpose::search}; break;
        case Action::cancel: shelf_.search(""); break;
        case Action::leave:
            if (model().venue == Venue::none) return Mode::on_action(Action::quit);
            model().shelf.reset();
            break;
        default: Mode::on_action(action);
    }
}

void ShelfMode::on_pointer(const Pointer& pointer) {
    const auto* row = std::get_if<Row>(&pointer.target);
    row != nullptr&& pointer.gesture == Gesture::press ? open(row->index) : Mode::on_pointer(pointer);
}

void ShelfMode::open(std::size_t row) {
    if (row >= shelf_.matches().size()) return context().warn("The list has no such game.");
    shelf_.move_row(static_cast<std::ptrdiff_t>(row) - static_cast<std::ptrdiff_t>(shelf_.row()));
    context().effects().game_to_read = shelf_.cards()[shelf_.matches()[row]].place;
}

void take_cards(Context& context, Shelf::Delivery delivery) {
    auto& shelf = context.model().shelf;
    if (!shelf) return;
    shelf->take(std::move(delivery));
    if (shelf->is_loading()) return;
    if (shelf->cards().empty()) context.warn("No game was found in " + shelf->file());
    if (shelf->cards().size() == 1) ShelfMode(context, *shelf).open(0);
}

void study_from_shelf(Context& context, const std::string& text) {
    Model& model = context.model();
    if (!model.shelf) return;
    const std::size_t index = model.shelf->matches().at(model.shelf->row());
    auto entry = pgn::read_game(text, model.shelf->cards()[index].place.line);
    if (!entry) return context.warn("That game is no longer there. Has the file changed?");
    if (const auto& flaw = entry->flaw) context.warn(describe(*flaw, model.shelf->file(), index + 1));
    if (pgn::Tags& tags = entry->record.tags; !tags.find("Result") && !entry->marker.empty())
        tags.set("Result", entry->marker);
    model.study.emplace(std::move(entry->record), Color::white);
}

}  // namespace chess::client
