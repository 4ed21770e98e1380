#pragma once

#include "client/core/stack/menu_screen.hpp"
#include "proto/puzzles/requests.hpp"

namespace chess::client {

/// The player's puzzle rating, what is due, and the choice of what to solve. It asks the server whenever it shows.
class PuzzleMenu final : public MenuScreen {
public:
    explicit PuzzleMenu(Context& context) : MenuScreen(context) {}

private:
    struct Difficulty {
        std::optional<int> rating;  ///< Without one, near the player's own.

        void step(int direction);
    };

    std::string title() const override { return "Puzzles"; }
    std::string remark() const override;
    Menu items() const override;
    std::vector<std::string> describe() const override;
    void on_shown(bool shown) override;
    void on_link(LinkChange change) override;

    void refresh();

    std::optional<proto::PuzzleSummaryReply> summary_;
    bool is_stale_ = true;
    std::unique_ptr<Difficulty> difficulty_ = std::make_unique<Difficulty>();  ///< Apart, since the rows change it.
    LifeSign life_;
};

/// The themes that the server has puzzles of.
class ThemeMenu final : public MenuScreen {
public:
    ThemeMenu(Context& context, std::vector<proto::ThemeCount> themes, std::optional<int> rating);

private:
    std::string title() const override { return "Puzzles by theme"; }
    Menu items() const override;

    std::vector<proto::ThemeCount> themes_;
    std::optional<int> rating_;
};

}  // namespace chess::client
