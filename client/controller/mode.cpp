#include "client/controller/mode.hpp"

#include "client/controller/board_mode.hpp"
#include "client/controller/commands.hpp"
#include "client/controller/dialog_modes.hpp"
#include "client/controller/errands.hpp"
#include "client/controller/form_mode.hpp"
#include "client/controller/home_mode.hpp"
#include "client/controller/lobby_mode.hpp"
#include "client/controller/offline.hpp"
#include "client/controller/page_mode.hpp"
#include "client/controller/prompt_mode.hpp"
#include "client/controller/settings_mode.hpp"
#include "client/controller/shelf_mode.hpp"
#include "client/controller/study_mode.hpp"
#include "client/model/words.hpp"

namespace chess::client {

void Mode::on_key(Key key) {
    if (const auto action = action_for(key)) on_action(*action);
}

void Mode::on_action(Action action) {
    Model& model = this->model();
    switch (action) {
        case Action::help:
            if (model.text_mode) return context().say(commands_report());
            model.dialog = Help{};
            break;
        case Action::settings:
            if (model.text_mode) return context().say(settings_report(model.settings));
            model.settings_row = 0;
            model.prompt.reset();
            break;
        case Action::play:
        case Action::save:
        case Action::lobby: run_command(context(), std::string(binding_of(action).command)); break;
        case Action::accept:
        case Action::decline:
            if (!answer_challenge(context(), action == Action::accept))
                context().warn("There is no challenge to answer.");
            break;
        case Action::sign_up:
        case Action::log_in:
        case Action::password: open_form(context(), action); break;
        case Action::log_out:
            if (model.games.timed_game_under_way()) return context().warn("Finish your timed game first.");
            context().send(proto::LogOut{});
            break;
        case Action::local: play_at_one_keyboard(context()); break;
        case Action::offline:
        case Action::online:
            if (move_to(context(), action == Action::online ? Venue::online : Venue::offline)) model.shelf.reset();
            break;
        case Action::bot: play_bot(context()); break;
        case Action::search: context().warn("That works in the list of a file's games."); break;
        case Action::next_mistake:
        case Action::previous_mistake: context().warn("That works once a game is analysed."); break;
        case Action::mute:
            if (context().send(proto::Mute{!model.muted})) {
                model.muted = !model.muted;
                context().say(model.muted ? "Others' chat is off." : "Others' chat is on.");
            }
            break;
        case Action::games: context().say(games_report(model)); break;
        case Action::type: model.prompt.emplace(); break;
        case Action::quit: context().effects().exit.emplace(); break;
        case Action::cancel: break;
        default:
            if (!binding_of(action).command.empty()) context().warn("That works only at a board.");
    }
}

void Mode::on_pointer(const Pointer& pointer) {
    if (const auto* pressed = std::get_if<Key>(&pointer.target);
        pressed != nullptr && pointer.gesture == Gesture::press)
        on_key(*pressed);
    if (pointer.gesture == Gesture::wheel_up) on_key(Key::up);
    if (pointer.gesture == Gesture::wheel_down) on_key(Key::down);
}

void Mode::on_paste(const std::string& pasted) {
    if (std::holds_alternative<std::monostate>(model().dialog))
        model().prompt.emplace().line.insert(text::trim(pasted));
}

void Mode::on_typed(const std::string& move) {
    context().warn(text::quoted(move) + " is not a command. Type help to list them.");
}

void Mode::on_confirmed(Action /*action*/) {}

std::unique_ptr<Mode> screen_mode(Context& context) {
    Model& model = context.model();
    if (model.settings_row) return std::make_unique<SettingsMode>(context, *model.settings_row);
    if (model.study) return std::make_unique<StudyMode>(context, *model.study);
    if (model.table) return std::make_unique<BoardMode>(context, *model.table);
    if (model.shelf) return std::make_unique<ShelfMode>(context, *model.shelf);
    if (model.page) return std::make_unique<PageMode>(context, *model.page);
    if (model.lobby) return std::make_unique<LobbyMode>(context, *model.lobby);
    if (model.seek) return std::make_unique<SeekMode>(context);
    return std::make_unique<HomeMode>(context);
}

std::unique_ptr<Mode> active_mode(Context& context) {
    Model& model = context.model();
    if (auto* question = std::get_if<Confirmation>(&model.dialog))
        return std::make_unique<ConfirmMode>(context, *question);
    if (auto* form = std::get_if<Form>(&model.dialog)) return std::make_unique<FormMode>(context, *form);
    if (auto* help = std::get_if<Help>(&model.dialog)) return std::make_unique<HelpMode>(context, *help);
    if (auto* choice = std::get_if<PromotionChoice>(&model.dialog); choice != nullptr && model.surface() != nullptr) {
        return std::make_unique<PromotionMode>(context, *model.surface(), *choice);
    }
    if (model.prompt) return std::make_unique<PromptMode>(context, *model.prompt);
    return screen_mode(context);
}

}  // namespace chess::client
