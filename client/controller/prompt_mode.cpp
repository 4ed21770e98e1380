#include "client/controller/prompt_mode.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/controller/commands.hpp"
#include "client/controller/errands.hpp"
#include "client/controller/settings_mode.hpp"
#include "client/model/completion.hpp"

namespace chess::client {

void PromptMode::on_key(Key pressed) {
    const bool stays_open = is_command() && model().keeps_line_open();
    if (stays_open && prompt_.line.empty()) {
        // The tail of a move that was played already, and the colon of habit, are not the start of another.
        if (pressed == key('+') || pressed == key('#') || pressed == key(':')) return;
        if (pressed >= Key::up ||
            std::u32string_view(U" ?,.").find(static_cast<char32_t>(pressed)) != std::u32string_view::npos) {
            return screen_mode(context())->on_key(pressed);
        }
    }
    if (pressed == Key::enter) return submit();
    if (pressed == Key::escape) return model().prompt.reset();
    if (is_command() && pressed == Key::tab) return complete();
    if (is_command() && (pressed == Key::up || pressed == control('p'))) return recall(1);
    if (is_command() && (pressed == Key::down || pressed == control('n'))) return recall(-1);

    prompt_.line.edit(pressed);
    const auto& table = model().table;
    if (stays_open && character_of(pressed) && table && table->may_move() &&
        can_mean_nothing_else(table->present_position(), prompt_.line.text())) {
        submit();
    }
}

void PromptMode::on_pointer(const Pointer& pointer) {
    if (is_command() && model().table) screen_mode(context())->on_pointer(pointer);
}

void PromptMode::submit() {
    const Prompt prompt = prompt_;
    const std::string line(text::trim(prompt.line.text()));
    model().prompt.reset();
    if (line.empty() && prompt.purpose != Prompt::Purpose::setting && prompt.purpose != Prompt::Purpose::search) return;

    bool taken = true;
    switch (prompt.purpose) {
        case Prompt::Purpose::command:
            std::erase(model().history, line);
            model().history.insert(model().history.begin(), line);
            model().history.resize(std::min(model().history.size(), longest_history));
            run_command(context(), line);
            break;
        case Prompt::Purpose::join: taken = context().send(proto::Join{proto::GameCode(line)}); break;
        case Prompt::Purpose::watch: taken = context().send(proto::Watch{proto::GameCode(line)}); break;
        case Prompt::Purpose::chat: run_command(context(), "say " + line); break;
        case Prompt::Purpose::challenge: challenge(context(), line); break;
        case Prompt::Purpose::search:
            if (auto& shelf = model().shelf) shelf->search(line);
            break;
        case Prompt::Purpose::pace: taken = choose_pace(context(), line); break;
        case Prompt::Purpose::setting: taken = change_setting(context(), *prompt.setting, line); break;
    }
    if (!taken) model().prompt = prompt;
}

void PromptMode::complete() {
    const std::vector<std::string> found = completions(model(), prompt_.line.text());
    if (found.empty()) return context().say("Nothing begins like that.");
    // They are sorted, so what the first and the last share is what all share.
    const std::string shared(found.front().begin(), std::ranges::mismatch(found.front(), found.back()).in1);
    if (shared.size() >= prompt_.line.text().size() || found.size() == 1) prompt_.line.replace(shared);
    if (found.size() > 1) context().say(fmt::format("{}", fmt::join(found, ", ")));
}

void PromptMode::recall(int direction) {
    const auto& history = model().history;
    if (prompt_.recalled == 0) prompt_.draft = prompt_.line.text();
    prompt_.recalled = std::clamp(prompt_.recalled + direction, 0, static_cast<int>(history.size()));
    prompt_.line.replace(prompt_.recalled == 0 ? prompt_.draft
                                               : history[static_cast<std::size_t>(prompt_.recalled - 1)]);
}

}  // namespace chess::client
