#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/model/index/game_index.hpp"

namespace chess::client {

/// The games of an index that match some words, and the chosen one of them.
class GameSearch {
public:
    /// Among the games with those numbers, or else among all. The index must outlive it.
    explicit GameSearch(const GameIndex& index, std::optional<std::vector<std::size_t>> among = std::nullopt);

    /// Keeps the games that have every word in their players, result, date, event, ECO code or opening, in any case
    /// and without accents.
    void search(const std::string& words);

    /// Looks at the games that the index has got since.
    void catch_up();

    const std::vector<std::size_t>& matches() const { return matches_; }

    /// Such as "12 of 347 games match "reti"; reading, 40%".
    std::string summary() const;

    /// Among the matches.
    std::size_t row() const { return row_; }
    void move_row(std::ptrdiff_t distance);

private:
    const GameIndex& index_;
    std::optional<std::vector<std::size_t>> among_;
    std::vector<std::size_t> matches_;
    std::string words_;
    std::size_t seen_ = 0;
    std::size_t row_ = 0;
};

}  // namespace chess::client
