#include "client/model/status.hpp"

#include <fmt/core.h>

#include "common/base/overloaded.hpp"

namespace chess::client {
namespace {

Hint hint(Action action, std::string meaning) {
    return {label_of(binding_of(action).keys.front()), std::move(meaning)};
}

std::vector<Hint> board_hints(const Table& table) {
    std::vector<Hint> hints{hint(Action::help, "keys")};
    if (table.selected()) {
        hints.insert(hints.end(), {hint(Action::select, "put down"), hint(Action::cancel, "let go")});
    } else if (table.is_playing()) {
        hints.insert(hints.end(), {hint(Action::select, "pick up"), hint(Action::type, "type")});
        if (!table.may_abort())
            hints.insert(hints.end(), {hint(Action::draw, "draw"), hint(Action::takeback, "takeback"),
                                       hint(Action::resign, "resign")});
    }
    if (table.may_abort()) hints.push_back(hint(Action::abort, "abort"));
    if (table.may_offer_rematch()) hints.push_back(hint(Action::rematch, "rematch"));
    hints.push_back(hint(Action::leave, "leave"));
    return hints;
}

std::vector<Hint> screen_hints(const Model& model) {
    if (model.table) return board_hints(*model.table);
    if (model.seek) return {hint(Action::cancel, "cancel")};
    return {hint(Action::help, "keys"), {"Arrows", "choose"}, hint(Action::select, "go"), hint(Action::leave, "quit")};
}

}  // namespace

std::string turn_text(const Table& table) {
    const KnownGame& game = table.game();
    const proto::State& state = game.state();
    if (game.is_finished()) return game.verdict();
    if (!game.is_active()) return "Waiting for an opponent. Code: " + game.code().str();
    if (table.pending()) return "Sending your move";
    const std::string_view check = state.check ? "Check! " : "";
    if (table.may_move()) return fmt::format("{}Your move ({})", check, title_of(state.turn));
    return fmt::format("{}{} to move ({})", check, title_of(state.turn), game.name_of(state.turn));
}

std::string cursor_text(const Table& table) {
    const Piece* piece = table.shown_position().at(table.cursor());
    return fmt::format("{}: {}", table.cursor().name(), piece != nullptr ? piece->full_name() : "empty");
}

std::string prompt_label(Prompt::Purpose purpose) {
    switch (purpose) {
        case Prompt::Purpose::join: return "Code of the game to join: ";
        case Prompt::Purpose::watch: return "Code of the game to watch: ";
        case Prompt::Purpose::pace: return "Minutes+increment, such as 5+3: ";
        case Prompt::Purpose::command: break;
    }
    return ":";
}

std::vector<Hint> key_hints(const Model& model) {
    using Hints = std::vector<Hint>;
    return std::visit(
        Overloaded{
            [&](std::monostate) { return screen_hints(model); },
            [](const Confirmation&) { return Hints{{"y", "yes"}, {"n", "no"}}; },
            [](const PromotionChoice&) { return Hints{{"Arrows", "choose"}, {"Enter", "promote"}, {"Esc", "cancel"}}; },
            [](const Help&) { return Hints{{"Arrows", "scroll"}, {"Esc", "close"}}; },
        },
        model.dialog);
}

}  // namespace chess::client
