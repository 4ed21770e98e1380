#include "client/core/dialogs/prompt.hpp"

#include <memory>
#include <utility>

#include "client/core/context.hpp"

namespace chess::client {

Prompt::Prompt(Context& context, std::string label, OnLine on_line, std::string_view text)
    : Dialog(context, Scope::screen), label_(std::move(label)), on_line_(std::move(on_line)) {
    line_.insert(text);
}

void Prompt::draw(Canvas& canvas, const Frame& frame, const Appearance& /*look*/) const {
    draw_prompt(canvas, frame.footer.keys, label_, line_);
}

void Prompt::on_key(Key pressed) {
    if (pressed != Key::enter && pressed != Key::escape) return line_.edit(pressed);
    const bool is_done = pressed == Key::escape || on_line_(typed());
    // The line may have opened another dialog.
    if (is_done && context().screens().dialog() == this) context().screens().close_dialog();
}

void Prompt::on_paste(const std::string& pasted) {
    line_.insert(text::trim(pasted));
}

std::string Prompt::question() const {
    return label_.substr(0, label_.rfind(':')) + ", or cancel:";
}

void Prompt::on_line(const std::string& given) {
    context().screens().close_dialog();
    if (given != "cancel") on_line_(given);
}

void ask_for_line(Context& context, std::string label, const Prompt::OnLine& on_line, std::string_view draft) {
    context.screens().show(std::make_unique<Prompt>(
        context, std::move(label), [on_line](const std::string& line) { return line.empty() || on_line(line); },
        draft));
}

void take_or_ask(Context& context, const std::string& typed, std::string label, const Prompt::OnLine& on_line) {
    if (typed.empty()) return ask_for_line(context, std::move(label), on_line);
    on_line(typed);
}

}  // namespace chess::client
