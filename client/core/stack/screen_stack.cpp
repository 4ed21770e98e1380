#include "client/core/stack/screen_stack.hpp"

#include <algorithm>
#include <utility>

namespace chess::client {

std::vector<Screen*> ScreenStack::all() const {
    std::vector<Screen*> screens(screens_.size());
    std::ranges::transform(screens_, screens.begin(), &std::unique_ptr<Screen>::get);
    return screens;
}

bool ScreenStack::any(bool (Screen::*is)() const) const {
    return std::ranges::any_of(screens_, is);
}

Screen* ScreenStack::game_screen() const {
    const auto found =
        std::ranges::find_if(screens_, [](const auto& screen) { return screen->open_game() != nullptr; });
    return found != screens_.end() ? found->get() : nullptr;
}

const OpenGame* ScreenStack::open_game() const {
    const Screen* screen = game_screen();
    return screen != nullptr ? screen->open_game() : nullptr;
}

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    close_dialog(Dialog::Scope::screen);
    screens_.push_back(std::move(screen));
}

void ScreenStack::raise(const Screen& screen) {
    if (&top() != &screen) push(take(screen));
}

void ScreenStack::close(const Screen& screen) {
    if (&top() == &screen) close_dialog(Dialog::Scope::screen);
    if (shown_ == &screen) shown_ = nullptr;
    if (auto taken = take(screen)) closed_.emplace_back(std::move(taken))->on_closed();
}

void ScreenStack::clear(Screen::Lifetime longest) {
    for (const Screen* screen : all()) {
        if (screen->lifetime() <= longest) close(*screen);
    }
}

void ScreenStack::show(std::unique_ptr<Dialog> dialog) {
    close_dialog();
    dialog_ = std::move(dialog);
}

void ScreenStack::close_dialog(Dialog::Scope widest) {
    if (dialog_ && dialog_->scope() <= widest) closed_dialogs_.push_back(std::move(dialog_));
}

void ScreenStack::settle() {
    if (Screen* before = std::exchange(shown_, &top()); before != shown_) {
        if (before != nullptr) before->on_shown(false);
        top().on_shown(true);
    }
    closed_.clear();
    closed_dialogs_.clear();
}

std::unique_ptr<Screen> ScreenStack::take(const Screen& screen) {
    const auto found = std::ranges::find(screens_, &screen, &std::unique_ptr<Screen>::get);
    if (found == screens_.end()) return nullptr;
    std::unique_ptr<Screen> taken = std::move(*found);
    screens_.erase(found);
    return taken;
}

}  // namespace chess::client
