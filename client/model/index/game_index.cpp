#include "client/model/index/game_index.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::client {
namespace {

std::string brief_tag(const pgn::Tags& tags, std::string_view name, std::string_view otherwise) {
    constexpr std::size_t longest = 80;
    return text::printable(tags.value_or(name, otherwise).substr(0, longest));
}

Opening opening_in_tags(const pgn::Tags& tags) {
    const auto known = [&tags](std::string_view name) {
        const std::string value = brief_tag(tags, name, "");
        return value.starts_with('?') ? "" : value;
    };
    Opening opening{.eco = known("ECO"), .name = known("Opening")};
    if (const std::string variation = known("Variation"); !variation.empty())
        opening.name.append(opening.name.empty() ? "" : ": ").append(variation);
    return opening;
}

}  // namespace

Opening GameIndex::Entry::opening() const {
    if (in_book == nullptr) return tagged;
    return {.eco = tagged.eco.empty() ? in_book->eco : tagged.eco,
            .name = tagged.name.empty() ? in_book->name : tagged.name};
}

GameIndex::Listing GameIndex::Listing::of(const pgn::Entry& game) {
    const pgn::Tags& tags = game.record.tags;
    std::string occasion;
    const Variant& variant = game.final_position.variant();
    const std::string title = variant == Variant::standard ? "" : fmt::format("({})", variant.title());
    for (std::string part : {brief_tag(tags, "Date", ""), title, brief_tag(tags, "Event", "")}) {
        while (part.ends_with(".??")) part.resize(part.size() - 3);
        if (!part.empty() && !part.starts_with('?')) occasion.append(occasion.empty() ? "" : " ").append(part);
    }
    return {.entry = {.players = brief_tag(tags, "White", "?") + " - " + brief_tag(tags, "Black", "?"),
                      .result = brief_tag(tags, "Result", "*"),
                      .occasion = occasion,
                      .is_flawed = game.flaw.has_value(),
                      .place = {game.line, game.begin, game.end},
                      .tagged = opening_in_tags(tags)},
            .line = MainLine::of(game.record.moves)};
}

void GameIndex::take(Batch batch, const OpeningBook& book) {
    for (auto& [entry, line] : batch.entries) {
        if (entries_.size() == most_games) break;
        if (entry.is_flawed) ++flawed_;
        entry.in_book = line.opening_in(book);
        entries_.push_back(std::move(entry));
        lines_.add(line);
    }
    percent_ = batch.percent;
    is_loading_ = !batch.is_last;
    failure_ = std::move(batch.failure);
}

void GameIndex::replace(std::size_t number, Listing listing, const OpeningBook& book) {
    Entry& entry = entries_[number];
    flawed_ = flawed_ - std::size_t{entry.is_flawed} + std::size_t{listing.entry.is_flawed};
    listing.entry.place = entry.place;
    listing.entry.in_book = listing.line.opening_in(book);
    entry = std::move(listing.entry);
    lines_.replace(number, listing.line);
}

GameIndex::Place GameIndex::place_of(std::size_t number) const {
    constexpr std::int64_t room_for_comments = std::int64_t{2} << 20U;
    Place place = entries_[number].place;
    place.end = number + 1 < entries_.size() ? entries_[number + 1].place.begin : place.end + room_for_comments;
    return place;
}

std::string GameIndex::remarks() const {
    std::string line = flawed_ > 0 ? fmt::format("; {} with a mistake, marked !", flawed_) : "";
    if (entries_.size() == most_games) return line + "; no more can be listed";
    if (!failure_.empty()) line += "; the rest cannot be read";
    return line + progress();
}

std::string GameIndex::progress() const {
    if (!is_loading_) return "";
    return percent_ ? fmt::format("; reading, {}%", *percent_) : "; reading";
}

std::string games_text(std::size_t count) {
    return fmt::format("{} game{}", count, count == 1 ? "" : "s");
}

std::string describe(const pgn::Flaw& flaw, const std::string& file, std::size_t number) {
    return text::printable(fmt::format("{}:{}: game {}: {}", file, flaw.line, number, flaw.message));
}

}  // namespace chess::client
