#include "client/core/commands/command_prompt.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/commands/completion.hpp"
#include "client/core/context.hpp"

namespace chess::client {

namespace {

bool run_and_remember(Context& context, const std::string& line) {
    if (line.empty()) return true;
    std::vector<std::string>& history = context.typed_lines();
    std::erase(history, line);
    history.insert(history.begin(), line);
    history.resize(std::min(history.size(), CommandPrompt::longest_history));
    context.run(line);
    return true;
}

}  // namespace

CommandPrompt::CommandPrompt(Context& context, std::string_view text)
    : Prompt(context, ":", [&context](const std::string& line) { return run_and_remember(context, line); }, text) {}

void CommandPrompt::on_key(Key pressed) {
    const bool stays_open = context().keeps_line_open();
    if (stays_open && line().empty()) {
        // The tail of a move that was played already, and the colon of habit, are not the start of another.
        if (pressed == key('+') || pressed == key('#') || pressed == key(':')) return;
        if (pressed >= Key::up ||
            std::u32string_view(U" ?,.").find(static_cast<char32_t>(pressed)) != std::u32string_view::npos)
            return context().press(pressed);
    }
    if (pressed == Key::enter && std::exchange(wants_second_enter_, false))
        return context().say("Enter again plays this. Start with : to be spared that.");
    if (pressed == Key::tab) return complete();
    if (pressed == Key::up || pressed == control('p')) return recall(1);
    if (pressed == Key::down || pressed == control('n')) return recall(-1);
    Prompt::on_key(pressed);
    const OpenGame* open = context().screens().top().open_game();
    if (stays_open && character_of(pressed) && open != nullptr && open->may_move() &&
        can_mean_nothing_else(open->present_position(), line().text()))
        Prompt::on_key(Key::enter);
}

void CommandPrompt::on_pointer(const Pointer& pointer) {
    if (Screen& screen = context().screens().top(); screen.open_game() != nullptr) screen.on_pointer(pointer);
}

void CommandPrompt::complete() {
    const std::vector<std::string> found = completions(context(), line().text());
    if (found.empty()) return context().say("Nothing begins like that.");
    // They are sorted, so what the first and the last share is what all share.
    const std::string shared(found.front().begin(), std::ranges::mismatch(found.front(), found.back()).in1);
    if (shared.size() >= line().text().size() || found.size() == 1) line().replace(shared);
    if (found.size() > 1) context().say(fmt::format("{}", fmt::join(found, ", ")));
}

void CommandPrompt::recall(int direction) {
    const std::vector<std::string>& history = context().typed_lines();
    if (recalled_ == 0) draft_ = line().text();
    recalled_ = std::clamp(recalled_ + direction, 0, static_cast<int>(history.size()));
    line().replace(recalled_ == 0 ? draft_ : history[static_cast<std::size_t>(recalled_ - 1)]);
}

}  // namespace chess::client
