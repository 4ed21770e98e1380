#pragma once

#include "client/controller/mode.hpp"

namespace chess::client {

/// The forms for registering, logging in and changing a password.
class FormMode final : public Mode {
public:
    FormMode(Context& context, Form& form) : Mode(context), form_(form) {}

    void on_key(Key pressed) override;
    void on_paste(const std::string& pasted) override { form_.fields[form_.current].line.insert(text::trim(pasted)); }
    void on_pointer(const Pointer& pointer) override;

    void submit();

private:
    Form& form_;
};

/// Opens the form for that action, or says why it does not apply.
void open_form(Context& context, Action action);

/// Lets the player mend what was refused.
void on_form_refused(Context& context, const proto::Error& refusal);

/// For a new connection, if the form went out on one that was lost.
void send_form_again(Context& context);

}  // namespace chess::client
