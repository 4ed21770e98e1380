#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/core/context.hpp"
#include "client/widgets/menu.hpp"

namespace chess::client {

/// A screen that is a list of rows, to be chosen or adjusted by key, by pointer or by number. A subclass need only give
/// its title and its rows.
class MenuScreen : public Screen {
public:
    static void add_commands(CommandTable& commands);

    Frame draw(Canvas& canvas, const Appearance& look) const override;
    KeyHints hints() const override {
        return {{"Arrows", "choose"}, {Key::enter, "go"}, {Key::escape, "back"}, {'?', "keys"}};
    }
    std::vector<std::string> describe() const override;
    void on_pointer(const Pointer& pointer) final;
    std::optional<proto::GameCode> chosen_game() const final;

protected:
    using Screen::Screen;

    virtual std::string title() const = 0;

    /// Such as why there is nothing to list.
    virtual std::string remark() const { return ""; }

    /// At least one. They are made anew for each use, so they can follow whatever they show.
    virtual Menu items() const = 0;

    /// For whatever goes in the room under the rows.
    virtual void draw_below(Canvas& /*canvas*/, Rect /*area*/, const Appearance& /*look*/) const {}

    /// For a row that does what that line would.
    std::function<void()> running(std::string line) const;

    /// For a part of a row that is one of a column: fitted to that width, but whole in text mode.
    std::string in_column(const std::string& words, int width) const;

    /// The highlighted row. It may be past the end, and then stands for the last.
    std::size_t row() const { return row_; }
    void set_row(std::size_t row) { row_ = row; }

private:
    MenuItem highlighted() const;
    void step(int direction);
    void adjust(int direction) const;
    void choose() const;

    /// By its number among those that can be chosen, from 1.
    void pick(const std::string& number) const;

    std::size_t row_ = 0;
};

}  // namespace chess::client
