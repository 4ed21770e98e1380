#include "client/model/index/game_search.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::client {
namespace {

bool has_every_word(const GameIndex::Entry& entry, const std::vector<std::string_view>& words) {
    if (words.empty()) return true;
    const std::string all = text::unaccented(
        fmt::format("{} {} {} {} {} {}", entry.players, entry.result, entry.occasion, entry.opening().eco,
                    entry.tagged.name, entry.in_book != nullptr ? std::string_view(entry.in_book->name) : ""));
    return std::ranges::all_of(words, [&](std::string_view word) { return all.find(word) != std::string::npos; });
}

}  // namespace

GameSearch::GameSearch(const GameIndex& index, std::optional<std::vector<std::size_t>> among)
    : index_(index), among_(std::move(among)) {
    catch_up();
}

void GameSearch::search(const std::string& words) {
    words_ = text::unaccented(text::trim(words));
    matches_.clear();
    seen_ = row_ = 0;
    catch_up();
}

void GameSearch::catch_up() {
    const auto words = text::split(words_);
    for (; seen_ < (among_ ? among_->size() : index_.entries().size()); ++seen_) {
        const std::size_t number = among_ ? (*among_)[seen_] : seen_;
        if (has_every_word(index_.entries()[number], words)) matches_.push_back(number);
    }
}

std::string GameSearch::summary() const {
    std::string line = games_text(seen_);
    if (!words_.empty()) line = fmt::format("{} of {} match {}", matches_.size(), line, text::quoted(words_));
    return among_ ? line : line + index_.remarks();
}

void GameSearch::move_row(std::ptrdiff_t distance) {
    row_ = static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(std::min(static_cast<std::ptrdiff_t>(row_) + distance, std::ssize(matches_) - 1), 0));
}

}  // namespace chess::client
