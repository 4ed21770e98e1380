#include "client/controller/controller.hpp"

#include "client/controller/commands.hpp"
#include "client/controller/engine_news.hpp"
#include "client/controller/errands.hpp"
#include "client/controller/mode.hpp"
#include "client/controller/saver.hpp"
#include "client/controller/shelf_mode.hpp"
#include "client/model/wants.hpp"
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
                   [&](const ExportOrder& order) {
                       order.game ? Saver(context_).save_game(*order.game, order.file)
                                  : Saver(context_).save_all(order.file);
                   },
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

void Controller::on_moved(std::string server, Identity identity) {
    context_.model().server = std::move(server);
    context_.model().identity = std::move(identity);
}

Effects Controller::on_stranded(const std::string& explanation) {
    Model& model = context_.model();
    if (model.needs_server && model.link == Link::connecting)
        context_.effects().exit = {.failed = true, .message = explanation};
    model.link = Link::absent;
    context_.forget_requests();
    context_.warn(explanation);
    return conclude();
}

Effects Controller::on_file_opened(const std::string& name) {
    if (clear_the_way(context_)) context_.model().shelf.emplace(name);
    return conclude();
}

Effects Controller::on_cards(Shelf::Delivery delivery) {
    take_cards(context_, std::move(delivery));
    return conclude();
}

Effects Controller::on_game_read(const std::string& text) {
    study_from_shelf(context_, text);
    return conclude();
}

Effects Controller::on_evaluation(const Question& question, const Evaluation& evaluation, bool is_final) {
    take_evaluation(context_, question, evaluation, is_final);
    return conclude();
}

Effects Controller::on_engine_failure(const std::string& sentence) {
    give_up_on_engine(context_, sentence);
    return conclude();
}

bool Controller::is_ready_for(const std::string& line) const {
    const auto& table = model().table;
    const bool linked =
        model().link == Link::online || model().link == Link::logged_out || model().link == Link::absent;
    if (const auto& shelf = model().shelf; question_in(model()) || (shelf && shelf->is_loading())) return false;
    if (!linked || context_.awaits_reply() || conversation_.awaits_game() ||
        (table && (table->pending() || table->premove())))
        return false;
    if (line.empty() || is_command(line) || model().study || !std::holds_alternative<std::monostate>(model().dialog))
        return true;
    return !model().seek && (!table || !table->own_color() || table->game().state().status != proto::Status::waiting);
}

bool Controller::has_nothing_left_to_do() const {
    return is_ready_for("");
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
