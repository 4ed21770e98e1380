#include "client/core/prompt.hpp"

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

void ask_for_line(Context& context, std::string label, const Prompt::OnLine& on_line) {
    context.screens().show(std::make_unique<Prompt>(
        context, std::move(label), [on_line](const std::string& line) { return line.empty() || on_line(line); }));
}

}  // namespace chess::client
