#include "client/model/game_index.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::client {
namespace {

std::string brief_tag(const pgn::Tags& tags, std::string_view name, std::string_view otherwise) {
    constexpr std::size_t longest = 80;
    return text::printable(tags.value_or(name, otherwise).substr(0, longest));
}

}  // namespace

GameIndex::Entry GameIndex::Entry::of(const pgn::Entry& entry) {
    const pgn::Tags& tags = entry.record.tags;
    std::string occasion;
    const Variant& variant = entry.final_position.variant();
    const std::string title = variant == Variant::standard ? "" : fmt::format("({})", variant.title());
    for (std::string part : {brief_tag(tags, "Date", ""), title, brief_tag(tags, "Event", "")}) {
        while (part.ends_with(".??")) part.resize(part.size() - 3);
        if (!part.empty() && !part.starts_with('?')) occasion.append(occasion.empty() ? "" : " ").append(part);
    }
    return {.players = brief_tag(tags, "White", "?") + " - " + brief_tag(tags, "Black", "?"),
            .result = brief_tag(tags, "Result", "*"),
            .occasion = occasion,
            .is_flawed = entry.flaw.has_value(),
            .place = {entry.line, entry.begin, entry.end}};
}

void GameIndex::take(Batch batch) {
    const std::size_t first = entries_.size();
    batch.entries.resize(std::min(batch.entries.size(), most_games - first));
    flawed_ += static_cast<std::size_t>(std::ranges::count(batch.entries, true, &Entry::is_flawed));
    std::ranges::move(batch.entries, std::back_inserter(entries_));
    percent_ = batch.percent;
    is_loading_ = !batch.is_last;
    failure_ = std::move(batch.failure);
    match_from(first);
}

void GameIndex::search(const std::string& words) {
    words_ = text::unaccented(text::trim(words));
    matches_.clear();
    row_ = 0;
    match_from(0);
}

GameIndex::Place GameIndex::place_of(std::size_t number) const {
    constexpr std::int64_t room_for_comments = std::int64_t{2} << 20U;
    Place place = entries_[number].place;
    place.end = number + 1 < entries_.size() ? entries_[number + 1].place.begin : place.end + room_for_comments;
    return place;
}

std::string GameIndex::summary() const {
    std::string line = fmt::format("{} game{}", entries_.size(), entries_.size() == 1 ? "" : "s");
    if (is_searching()) line = fmt::format("{} of {} match {}", matches_.size(), line, text::quoted(words_));
    if (flawed_ > 0) line += fmt::format("; {} with a mistake, marked !", flawed_);
    if (entries_.size() == most_games) return line + "; no more can be listed";
    if (!failure_.empty()) line += "; the rest cannot be read";
    if (is_loading_) line += percent_ ? fmt::format("; reading, {}%", *percent_) : "; reading";
    return line;
}

void GameIndex::move_row(std::ptrdiff_t distance) {
    row_ = static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(std::min(static_cast<std::ptrdiff_t>(row_) + distance, std::ssize(matches_) - 1), 0));
}

void GameIndex::match_from(std::size_t first) {
    const auto words = text::split(words_);
    for (std::size_t index = first; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const std::string all =
            words.empty() ? "" : text::unaccented(entry.players + ' ' + entry.result + ' ' + entry.occasion);
        if (std::ranges::all_of(words, [&](std::string_view word) { return all.find(word) != std::string::npos; }))
            matches_.push_back(index);
    }
}

std::string describe(const pgn::Flaw& flaw, const std::string& file, std::size_t number) {
    return text::printable(fmt::format("{}:{}: game {}: {}", file, flaw.line, number, flaw.message));
}

}  // namespace chess::client
