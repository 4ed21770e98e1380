#include "server/service/puzzles/puzzle_query.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "common/puzzles/puzzle_attempt.hpp"
#include "common/puzzles/starter_puzzles.hpp"

namespace chess::server {
namespace {

/// A puzzle from the player's own game holds the engine's line, and that game may be a copy of one still going on.
bool may_be_shown(const KeptPuzzle& kept, const FairPlay& fair_play) {
    auto attempt = PuzzleAttempt::of(kept.puzzle);
    if (!attempt || kept.origin != proto::PuzzleOrigin::own_game) return attempt.ok();
    attempt->reveal();
    return !fair_play.objection_to(attempt->game());
}

}  // namespace

PuzzleQuery::Choice PuzzleQuery::choose(const proto::NextPuzzle& request, const Circumstances& given,
                                        const Records& records) const {
    Choice choice{.rating = records.training.rating_of(player_).shown_at(now_)};
    if (request.only_due || (!request.theme && !request.rating)) {
        choice.puzzle = next_due(given, request.only_due, records);
        choice.is_due = choice.puzzle.has_value();
        if (choice.is_due || request.only_due) return choice;
    }

    PuzzleRepository::Wanted wanted{.rating = request.rating.value_or(choice.rating.value),
                                    .theme = request.theme,
                                    .unseen_by = player_,
                                    .luck = given.luck};
    choice.puzzle = nearest(wanted, records);
    wanted.unseen_by.reset();
    if (!choice.puzzle) choice.puzzle = nearest(wanted, records);
    return choice;
}

std::optional<KeptPuzzle> PuzzleQuery::next_due(const Circumstances& given, bool may_repeat,
                                                const Records& records) const {
    std::vector<TrainingRepository::Entry> due = records.training.schedule_of(player_);
    std::erase_if(due, [this](const auto& entry) { return entry.due > now_ || !can_show(entry.variant.str()); });
    if (const auto open = std::ranges::find(due, given.open_id, &TrainingRepository::Entry::id); open != due.end()) {
        std::ranges::rotate(due, open + 1);
        if (!may_repeat) due.pop_back();
    }
    for (const auto& entry : due) {
        if (auto kept = records.training.kept(player_, entry.id); kept && may_be_shown(*kept, given.fair_play))
            return kept;
    }
    return std::nullopt;
}

std::optional<KeptPuzzle> PuzzleQuery::nearest(const PuzzleRepository::Wanted& wanted, const Records& records) const {
    const auto distance = [&](const Puzzle& puzzle) { return std::abs(puzzle.rating - wanted.rating); };

    // The starters' ratings are estimates, so an imported puzzle comes first wherever one is about right.
    const auto imported = records.puzzles.nearest(wanted);
    const bool is_about_right = imported && distance(*imported) <= 2 * PuzzleRepository::rating_step;
    const Puzzle* starter = is_about_right ? nullptr : nearest_starter(wanted, records);
    if (starter != nullptr && (!imported || distance(*starter) < distance(*imported)))
        return KeptPuzzle{.puzzle = *starter, .origin = proto::PuzzleOrigin::engine_games};
    if (!imported) return std::nullopt;
    return KeptPuzzle{.puzzle = *imported, .origin = proto::PuzzleOrigin::imported};
}

const Puzzle* PuzzleQuery::nearest_starter(const PuzzleRepository::Wanted& wanted, const Records& records) const {
    std::multimap<int, const Puzzle*> by_distance;
    for (const Puzzle& puzzle : starter_puzzles()) {
        const bool has_theme = !wanted.theme || std::ranges::count(puzzle.themes, *wanted.theme) > 0;
        if (has_theme && can_show(puzzle.variant))
            by_distance.emplace(std::abs(puzzle.rating - wanted.rating), &puzzle);
    }
    std::vector<const Puzzle*> choices;
    for (const auto& [distance, puzzle] : by_distance) {
        if (!wanted.unseen_by || !records.training.has_seen(*wanted.unseen_by, puzzle->id)) choices.push_back(puzzle);
        if (choices.size() == starter_choices) break;
    }
    return choices.empty() ? nullptr : choices[wanted.luck % choices.size()];
}

proto::PuzzleSummaryReply PuzzleQuery::summary(const Records& records) const {
    constexpr std::size_t most_themes = proto::PuzzleSummaryReply::most_themes;
    proto::PuzzleSummaryReply reply{.rating = records.training.rating_of(player_).shown_at(now_),
                                    .available = records.puzzles.count()};
    for (const auto& entry : records.training.schedule_of(player_)) {
        if (can_show(entry.variant.str())) ++(entry.due <= now_ ? reply.due : reply.later);
    }

    std::map<std::string, int> by_theme;
    for (const auto& [theme, puzzles] : records.puzzles.themes(int{most_themes})) by_theme[theme] = puzzles;
    for (const Puzzle& puzzle : starter_puzzles()) {
        if (!can_show(puzzle.variant)) continue;
        ++reply.available;
        for (const std::string& theme : puzzle.themes) ++by_theme[theme];
    }
    for (const auto& [theme, puzzles] : by_theme) reply.themes.push_back({theme, puzzles});
    std::ranges::sort(reply.themes, {}, [](const auto& count) { return std::pair(-count.puzzles, count.theme); });
    reply.themes.resize(std::min(reply.themes.size(), most_themes));
    return reply;
}

}  // namespace chess::server
