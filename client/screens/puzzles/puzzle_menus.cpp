#include "client/screens/puzzles/puzzle_menus.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/model/wording/ratings_text.hpp"
#include "client/model/wording/time_text.hpp"
#include "client/screens/puzzles/puzzle_screen.hpp"
#include "client/screens/puzzles/puzzle_text.hpp"

namespace chess::client {
namespace {

std::function<void()> solving(Context& context, const proto::NextPuzzle& wish) {
    return [&context, wish] { PuzzleScreen::open(context, wish); };
}

}  // namespace

std::string PuzzleMenu::remark() const {
    if (!summary_) return "Waiting for the server...";
    return fmt::format("Your puzzle rating is {}, and there are {}.", rating_text(summary_->rating),
                       count_text(summary_->available, "puzzle"));
}

Menu PuzzleMenu::items() const {
    const MenuItem back{"Back", "", running("leave")};
    if (!summary_) return {back};
    const std::optional<int> rating = difficulty_->rating;
    const auto by_theme = [&shared = context(), themes = summary_->themes, rating] {
        shared.cover_with<ThemeMenu>(themes, rating);
    };
    Menu menu{{"Solve puzzles", summary_->due > 0 && !rating ? "those that are due first" : "",
               solving(context(), {.rating = rating})},
              {"Your mistakes", fmt::format("{} due, {} later", summary_->due, summary_->later),
               solving(context(), {.only_due = true})},
              {"By theme", count_text(std::ssize(summary_->themes), "theme"), by_theme},
              {.label = "Difficulty",
               .detail = rating ? fmt::format("about {}", *rating) : "your rating",
               .adjust = [this](int direction) { difficulty_->step(direction); }}};
    add_group(menu, {back});
    return menu;
}

std::vector<std::string> PuzzleMenu::describe() const {
    if (is_stale_) return {};
    std::vector<std::string> lines = MenuScreen::describe();
    lines.emplace_back("Type pick N, or puzzle with any theme and rating, as in: puzzle fork 1200");
    return lines;
}

void PuzzleMenu::on_shown(bool shown) {
    is_stale_ = true;
    if (shown) refresh();
}

void PuzzleMenu::on_link(LinkChange change) {
    if (change == LinkChange::welcomed && is_showing()) refresh();
}

void PuzzleMenu::refresh() {
    if (!context().session().is_online()) return;
    const auto on_reply = [this](const proto::PuzzleSummaryReply& summary) {
        summary_ = summary;
        is_stale_ = false;
    };
    context().send(proto::GetPuzzleSummary{}, {life_.guard(on_reply)});
}

void PuzzleMenu::Difficulty::step(int direction) {
    constexpr int lowest = 600;
    constexpr int highest = 2800;
    constexpr int stride = 200;
    const int first = direction > 0 ? lowest : highest;
    const int next = rating ? *rating + direction * stride : first;
    rating = next >= lowest && next <= highest ? std::optional(next) : std::nullopt;
}

ThemeMenu::ThemeMenu(Context& context, std::vector<proto::ThemeCount> themes, std::optional<int> rating)
    : MenuScreen(context), themes_(std::move(themes)), rating_(rating) {
    std::ranges::sort(themes_, {}, &proto::ThemeCount::theme);
}

Menu ThemeMenu::items() const {
    Menu menu;
    for (const auto& [theme, puzzles] : themes_) {
        menu.push_back({text::capitalized(theme_text(theme)), count_text(puzzles, "puzzle"),
                        solving(context(), {.theme = theme, .rating = rating_})});
    }
    add_group(menu, {{"Back", "", running("leave")}});
    return menu;
}

}  // namespace chess::client
