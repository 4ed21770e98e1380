#include "client/controller/form_mode.hpp"

#include "client/controller/cycle.hpp"

namespace chess::client {
namespace {

std::optional<std::string> objection_to(Action action, const Model& model) {
    if (action == Action::password && !model.me.account) return "You are a guest, and have no password.";
    if (action != Action::password && model.me.account) return "You are logged in already.";
    if (model.is_offline()) return "Accounts are for playing online.";
    if (action == Action::log_in && model.games.timed_game_under_way()) return "Finish your timed game first.";
    if (action == Action::sign_up && model.registration == proto::Registration::closed)
        return "Registration is closed. Ask the operator for an account.";
    return std::nullopt;
}

/// Empties the secrets, since nobody can see what is wrong with one.
void start_over(Context& context, Form& form, bool at_the_name) {
    if (context.model().text_mode) {
        context.model().dialog = {};
        return;
    }
    form.is_sent = false;
    for (Form::Field& field : form.fields) {
        if (field.is_secret && !at_the_name) field.line = {};
    }
    form.current = at_the_name || form.fields.front().is_secret ? 0 : 1;
}

}  // namespace

void FormMode::on_key(Key pressed) {
    const std::size_t count = form_.fields.size();
    if (pressed == Key::escape) {
        model().dialog = {};
    } else if (form_.is_sent) {
        context().say("Waiting for the server...");
    } else if (pressed == Key::enter && form_.current + 1 == count) {
        submit();
    } else if (pressed == Key::enter || pressed == Key::down || pressed == Key::tab) {
        form_.current = stepped(form_.current, 1, count);
    } else if (pressed == Key::up || pressed == Key::back_tab) {
        form_.current = stepped(form_.current, -1, count);
    } else {
        form_.fields[form_.current].line.edit(pressed);
    }
}

void FormMode::on_pointer(const Pointer& pointer) {
    const auto* row = std::get_if<Row>(&pointer.target);
    if (row == nullptr || row->index >= form_.fields.size()) return Mode::on_pointer(pointer);
    form_.current = row->index;
}

void FormMode::submit() {
    const auto value = [this](std::size_t index) { return form_.fields.at(index).line.text(); };
    const bool differ = form_.purpose != Action::log_in && value(1) != value(2);
    if (const auto objection = differ ? "The two passwords differ." : objection_to(form_.purpose, model())) {
        context().warn(*objection);
        return start_over(context(), form_, false);
    }
    proto::Request request = proto::LogIn{value(0), value(1)};
    if (form_.purpose == Action::password) request = proto::ChangePassword{value(0), value(1)};
    if (form_.purpose == Action::sign_up)
        request = proto::Register{value(0), value(1), form_.fields.size() > 3 ? std::optional(value(3)) : std::nullopt};
    form_.is_sent = context().send(request);
}

void open_form(Context& context, Action action) {
    Model& model = context.model();
    // In text mode the form takes its lines first, so that a script's password is never read as a command.
    if (const auto objection = objection_to(action, model); objection && !model.text_mode)
        return context.warn(*objection);

    Form form{action, "Log in", {{"Name"}, {"Password", true}}};
    if (action == Action::password)
        form = {action, "Change password", {{"Old password", true}, {"New password", true}, {"Once more", true}}};
    if (action == Action::sign_up) {
        form = {action, "Register", {{"Name"}, {"Password", true}, {"Once more", true}}};
        if (model.registration != proto::Registration::open)
            form.fields.push_back({model.registration ? "Club code" : "Any club code"});
    }
    model.dialog = std::move(form);
}

void on_form_refused(Context& context, const proto::Error& refusal) {
    auto* form = std::get_if<Form>(&context.model().dialog);
    if (form == nullptr || !form->is_sent) return;
    start_over(context, *form,
               refusal.code == proto::ErrorCode::name_taken || refusal.message.find("\"name\"") != std::string::npos);
}

void send_form_again(Context& context) {
    if (auto* form = std::get_if<Form>(&context.model().dialog); form != nullptr && form->is_sent)
        FormMode(context, *form).submit();
}

}  // namespace chess::client
