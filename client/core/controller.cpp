#include "client/core/controller.hpp"

#include <memory>
#include <variant>

#include <fmt/format.h>

#include "client/core/commands/command_prompt.hpp"
#include "client/core/saving.hpp"
#include "common/base/overloaded.hpp"

namespace chess::client {

const Context& Controller::at(Instant now) {
    context_.set_now(now);
    return context_;
}

Effects Controller::on_input(const Input& input, Instant now) {
    context_.set_now(now);
    if (const auto* line = std::get_if<TypedLine>(&input); line != nullptr && line->text.empty()) return conclude();
    // Letting go of a button must not wipe out what pressing it had to say.
    const auto* pointer = std::get_if<Pointer>(&input);
    if (pointer == nullptr || pointer->gesture != Gesture::release) context_.say("");
    context_.notices().on_input();
    const bool was_interrupted = std::exchange(was_interrupted_, std::holds_alternative<Interrupt>(input));
    std::visit(Overloaded{
                   [&](Key key) { on_key(key); },
                   [&](const Pointer& pointed) { on_pointer(pointed); },
                   [&](const Paste& paste) { on_paste(paste); },
                   [&](const TypedLine& line) { on_line(line.text); },
                   [&](const ExportOrder& order) {
                       if (order.game) return save_game(context_, *order.game, order.file);
                       save_all_games(context_, order.file);
                   },
                   [&](Interrupt) { on_interrupt(was_interrupted); },
                   [&](EndOfInput) {
                       if (context_.is_scripted() && context_.session().is_shut_out())
                           return context_.fail("This server takes no guests, and nobody logged in.");
                       context_.effects().exit.emplace();
                   },
               },
               input);
    return conclude();
}

Effects Controller::on_notice(const proto::DecodedNotice& notice, Instant now) {
    context_.set_now(now);
    context_.session().on_notice(notice);
    return conclude();
}

Effects Controller::on_tick(Instant now) {
    context_.set_now(now);
    for (Screen* screen : context_.screens().all()) screen->on_tick();
    return conclude();
}

Effects Controller::on_evaluation(const EngineQuery& query, const Evaluation& evaluation, bool is_final) {
    if (Screen& screen = context_.screens().top(); screen.query() == query) screen.on_evaluation(evaluation, is_final);
    return conclude();
}

Effects Controller::on_engine_failure(const std::string& sentence) {
    context_.screens().top().on_engine_failure();
    context_.warn(sentence);
    return conclude();
}

Effects Controller::resume(const std::function<void(Context&)>& handler) {
    handler(context_);
    return conclude();
}

bool Controller::is_ready_for(const std::string& line) {
    const Session& session = context_.session();
    const ScreenStack& screens = context_.screens();
    const bool is_settled = session.is_online() || session.link() == Link::logged_out || session.link() == Link::absent;
    if (!is_settled || session.requests().size() > 0 || context_.games().awaits_game() ||
        screens.any(&Screen::is_busy) || screens.top().query())
        return false;
    if (line.empty() || screens.dialog() != nullptr ||
        context_.features().commands.find(screens.top(), TypedCommand(line).name) != nullptr)
        return true;
    const OpenGame* open = screens.top().open_game();
    return !screens.any(&Screen::is_seeking) &&
           (open == nullptr || !open->own_color() || open->game().state().status != proto::Status::waiting);
}

void Controller::on_key(Key key) {
    if (move_typing_.take(context_, key)) return;
    if (Dialog* dialog = context_.screens().dialog()) return dialog->on_key(key);
    context_.press(key);
}

void Controller::on_pointer(const Pointer& pointer) {
    // A click on a key's name presses it.
    if (const auto* key = std::get_if<Key>(&pointer.target); key != nullptr && pointer.gesture == Gesture::press)
        return on_key(*key);
    if (Dialog* dialog = context_.screens().dialog()) return dialog->on_pointer(pointer);
    context_.screens().top().on_pointer(pointer);
}

void Controller::on_paste(const Paste& paste) {
    if (paste.is_too_long)
        return context_.warn(fmt::format("Nothing was pasted: that is over {} characters.", Paste::longest));
    if (Dialog* dialog = context_.screens().dialog()) return dialog->on_paste(paste.text);
    if (const auto& take = context_.features().take_paste; take && take(context_, paste.text)) return;
    // Pasted text is never taken for keys. It goes onto the command line, to be looked over.
    context_.screens().show(std::make_unique<CommandPrompt>(context_, text::trim(paste.text)));
}

void Controller::on_line(const std::string& line) {
    if (Dialog* dialog = context_.screens().dialog()) return dialog->on_line(line);
    context_.run(line);
}

void Controller::on_interrupt(bool is_second) {
    if (!is_second && context_.screens().any(&Screen::has_unsaved_work)) return context_.quit();
    context_.effects().exit.emplace();
}

Effects Controller::conclude() {
    ScreenStack& screens = context_.screens();
    screens.settle();
    context_.report_unread_openings();
    if (context_.keeps_line_open() && screens.dialog() == nullptr)
        screens.show(std::make_unique<CommandPrompt>(context_));
    return std::exchange(context_.effects(), {});
}

}  // namespace chess::client
