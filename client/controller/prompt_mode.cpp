#include "client/controller/prompt_mode.hpp"

#include "client/controller/commands.hpp"
#include "client/controller/errands.hpp"

namespace chess::client {

void PromptMode::on_key(Key pressed) {
    if (pressed == Key::enter) {
        submit();
    } else if (pressed == Key::escape) {
        model().prompt.reset();
    } else {
        prompt_.line.edit(pressed);
    }
}

void PromptMode::submit() {
    const Prompt::Purpose purpose = prompt_.purpose;
    const std::string line(text::trim(prompt_.line.text()));
    model().prompt.reset();
    if (line.empty()) return;
    switch (purpose) {
        case Prompt::Purpose::command: run_command(context(), line); break;
        case Prompt::Purpose::pace: choose_pace(context(), line); break;
        case Prompt::Purpose::join: context().send(proto::Join{proto::GameCode(line)}); break;
        case Prompt::Purpose::watch: context().send(proto::Watch{proto::GameCode(line)}); break;
    }
}

}  // namespace chess::client
