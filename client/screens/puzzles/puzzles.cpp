#include "client/screens/puzzles/puzzles.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/screens/puzzles/puzzle_menus.hpp"
#include "client/screens/puzzles/puzzle_screen.hpp"

namespace chess::client {
namespace {

bool check_server_has_puzzles(Context& context) {
    const Session& session = context.session();
    return context.check(session.obstacle_to(proto::NextPuzzle::type)) &&
           (session.has_feature("puzzles") || context.check("This server has no puzzles."));
}

/// With no server to ask, they are those of this machine.
void show_puzzle_menu(Context& context) {
    Session& session = context.session();
    const bool has_no_server = session.link() == Link::absent && context.features().has_own_machine;
    if (has_no_server ? session.move_to(ServerKind::offline) : check_server_has_puzzles(context))
        context.go_to<PuzzleMenu>();
}

/// The same for "mate in 2" and "mateIn2".
std::string theme_key(std::string_view words) {
    return text::lowercase(fmt::format("{}", fmt::join(text::split(words, " -_"), "")));
}

void open_by_theme(Context& context, const std::string& typed, std::optional<int> rating) {
    const auto on_summary = [&context, typed, rating](const proto::PuzzleSummaryReply& summary) {
        const auto found = std::ranges::find(summary.themes, theme_key(typed),
                                             [](const proto::ThemeCount& count) { return theme_key(count.theme); });
        if (found == summary.themes.end())
            return context.warn(
                fmt::format("No puzzle has the theme {}. Type puzzles for a list.", text::quoted(typed)));
        PuzzleScreen::open(context, {.theme = found->theme, .rating = rating});
    };
    context.send(proto::GetPuzzleSummary{}, {on_summary});
}

/// A number of three digits or more is a rating, and the other words are a theme.
void solve_puzzles(Context& context, const std::string& arguments) {
    if (!check_server_has_puzzles(context)) return;
    if (context.screens().game_screen() != nullptr && !context.make_way()) return;
    std::optional<int> rating;
    std::vector<std::string_view> words;
    for (const std::string_view word : text::split(arguments)) {
        if (const auto number = text::to_integer<int>(word); number && word.size() >= 3) {
            rating = number;
        } else {
            words.push_back(word);
        }
    }
    const std::string theme = fmt::format("{}", fmt::join(words, " "));
    if (theme.empty() || theme_key(theme) == "due")
        return PuzzleScreen::open(context, {.only_due = !theme.empty(), .rating = rating});
    open_by_theme(context, theme, rating);
}

}  // namespace

void add_puzzles(Features& features) {
    features.commands.add_everywhere({
        {"puzzles", {}, "Show your rating, and choose puzzles", show_puzzle_menu, proto::NextPuzzle::type},
        {"puzzle [KIND]", {}, "Solve some: due, or by theme or rating", solve_puzzles, proto::NextPuzzle::type},
    });
    PuzzleScreen::add_commands(features.commands);
}

}  // namespace chess::client
