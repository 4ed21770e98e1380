#include "client/controller/mode.hpp"

#include "client/controller/board_mode.hpp"
#include "client/controller/dialog_modes.hpp"
#include "client/controller/home_mode.hpp"
#include "client/controller/prompt_mode.hpp"

namespace chess::client {

void Mode::on_key(Key key) {
    if (const auto action = action_for(key)) on_action(*action);
}

void Mode::on_action(Action action) {
    if (action == Action::help) {
        model().dialog = Help{};
    } else if (action == Action::type) {
        model().prompt.emplace();
    } else if (action == Action::quit) {
        context().effects().exit.emplace();
    } else if (!binding_of(action).command.empty()) {
        context().warn("That works only at a board.");
    }
}

void Mode::on_confirmed(Action /*action*/) {}

std::unique_ptr<Mode> screen_mode(Context& context) {
    Model& model = context.model();
    if (model.table) return std::make_unique<BoardMode>(context, *model.table);
    if (model.seek) return std::make_unique<SeekMode>(context);
    return std::make_unique<HomeMode>(context);
}

std::unique_ptr<Mode> active_mode(Context& context) {
    Model& model = context.model();
    if (auto* question = std::get_if<Confirmation>(&model.dialog))
        return std::make_unique<ConfirmMode>(context, *question);
    if (auto* help = std::get_if<Help>(&model.dialog)) return std::make_unique<HelpMode>(context, *help);
    if (auto* choice = std::get_if<PromotionChoice>(&model.dialog); choice != nullptr && model.table) {
        return std::make_unique<PromotionMode>(context, *model.table, *choice);
    }
    if (model.prompt) return std::make_unique<PromptMode>(context, *model.prompt);
    return screen_mode(context);
}

}  // namespace chess::client
