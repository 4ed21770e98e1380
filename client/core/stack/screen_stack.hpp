#pragma once

#include <memory>
#include <vector>

#include "client/core/dialogs/dialog.hpp"

namespace chess::client {

/// The open screens, from home at the bottom to the one that shows, and any dialog over that.
///
/// A handler may close its own screen or dialog: what is closed lives on until `settle`.
class ScreenStack {
public:
    /// Only screens with unsaved work pile up, and past this many screens no more of those are opened.
    static constexpr std::size_t deepest = 32;

    Screen& top() const { return *screens_.back(); }

    /// From the bottom up. It is a copy, so screens may come and go while it is walked.
    std::vector<Screen*> all() const;
    bool any(bool (Screen::*is)() const) const;

    /// The lowest of that type, or null.
    template <class Wanted>
    Wanted* find() const {
        for (const auto& screen : screens_) {
            if (auto* found = dynamic_cast<Wanted*>(screen.get())) return found;
        }
        return nullptr;
    }

    /// At most one screen holds a game. These are null if none does.
    Screen* game_screen() const;
    const OpenGame* open_game() const;

    void push(std::unique_ptr<Screen> screen);
    void raise(const Screen& screen);
    void close(const Screen& screen);

    /// Closes those with that lifetime, or a shorter one.
    void clear(Screen::Lifetime longest = Screen::Lifetime::behind_games);

    Dialog* dialog() const { return dialog_.get(); }
    void show(std::unique_ptr<Dialog> dialog);
    void close_dialog(Dialog::Scope widest = Dialog::Scope::program);

    /// Ends a turn of the controller: tells the screens if another is on top now, and destroys what was closed.
    void settle();

private:
    using Screens = std::vector<std::unique_ptr<Screen>>;

    /// Null if it is not open.
    std::unique_ptr<Screen> take(const Screen& screen);

    Screens screens_;
    Screens closed_;
    Screen* shown_ = nullptr;
    std::unique_ptr<Dialog> dialog_;
    std::vector<std::unique_ptr<Dialog>> closed_dialogs_;
};

}  // namespace chess::client
