#include "client/controller/controller.hpp"

#include "client/controller/commands.hpp"
#include "client/controller/mode.hpp"
#include "client/controller/saver.hpp"
#include "common/base/overloaded.hpp"

namespace chess::client {

Effects Controller::on_input(const Input& input, Instant now) {
    context_.set_now(now);
    // Letting go of a button must not wipe out what pressing it had to say.
    const auto* pointer = std::get_if<Pointer>(&input);
    if (pointer == nullptr || pointer->gesture != Gesture::release) context_.say("");
    std::visit(Overloaded{
                   [&](Key key) { active_mode(context_)->on_key(key); },
                   [&](const Pointer& pointed) { active_mode(context_)->on_pointer(pointed); },
                   [&](const Paste& paste) { active_mode(context_)->on_paste(paste.text); },
                   [&](const TypedLine& line) { on_line(line.text); },
                   [&](EndOfInput) { context_.effects().exit.emplace(); },
               },
               input);
    return conclude();
}

Effects Controller::on_connected(Instant now) {
    context_.set_now(now);
    conversation_.on_connected();
    return context_.take_effects();
}

Effects Controller::on_disconnected(const std::string& explanation) {
    conversation_.on_disconnected(explanation);
    return context_.take_effects();
}

Effects Controller::on_notice(const proto::DecodedNotice& notice, Instant now) {
    context_.set_now(now);
    conversation_.on_notice(notice);
    return conclude();
}

Effects Controller::on_saved(const std::optional<SaveFailure>& failure) {
    Saver(context_).on_written(failure);
    return conclude();
}

bool Controller::is_ready_for(const std::string& line) const {
    const auto& table = model().table;
    const bool linked = model().link == Link::online || model().link == Link::logged_out;
    if (!linked || context_.awaits_reply() || conversation_.awaits_game() || (table && table->pending())) return false;
    if (line.empty() || is_command(line) || !std::holds_alternative<std::monostate>(model().dialog)) return true;
    return !model().seek && (!table || !table->own_color() ||
                             (!table->premove() && table->game().state().status != proto::Status::waiting));
}

bool Controller::has_nothing_left_to_do() const {
    const auto& table = model().table;
    return is_ready_for("") && !(table && table->premove());
}

void Controller::on_line(const std::string& line) {
    if (line.empty()) return;
    if (std::holds_alternative<Form>(model().dialog)) {
        if (line == "cancel") return active_mode(context_)->on_key(Key::escape);
        active_mode(context_)->on_paste(line);
        return active_mode(context_)->on_key(Key::enter);
    }
    if (std::holds_alternative<Confirmation>(model().dialog)) {
        const std::string word = text::lowercase(line);
        const bool yes = word == "y" || word == "yes";
        active_mode(context_)->on_key(key(yes ? 'y' : 'n'));
        if (yes || word == "n" || word == "no") return;
    }
    run_command(context_, line);
}

Effects Controller::conclude() {
    if (Model& model = context_.model(); model.keeps_line_open() && !model.prompt) model.prompt.emplace();
    return context_.take_effects();
}

}  // namespace chess::client
