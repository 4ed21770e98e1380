#pragma once

#include "common/pgn/game_builder.hpp"

namespace chess::client {

/// The games of a PGN file in brief, as far as it has been read, and a search among them.
class Shelf {
public:
    static constexpr std::size_t most_games = 1'000'000;

    /// Where a game's text is.
    struct Place {
        std::int64_t line = 1;
        std::int64_t begin = 0;
        std::int64_t end = 0;
    };

    struct Card {
        std::string players;
        std::string result;
        std::string occasion;  ///< The date and the event.
        bool is_flawed = false;
        Place place;

        static Card of(const pgn::Entry& entry);
    };

    /// More of the file.
    struct Delivery {
        std::vector<Card> cards;
        std::optional<int> percent;  ///< Nothing for a pipe.
        bool is_last = false;
    };

    explicit Shelf(std::string file) : file_(std::move(file)) {}

    void take(Delivery delivery);

    /// Keeps the games that have every word in their players, result, date or event, in any case and without accents.
    void search(const std::string& words);

    const std::string& file() const { return file_; }
    bool is_loading() const { return is_loading_; }
    const std::vector<Card>& cards() const { return cards_; }
    const std::vector<std::size_t>& matches() const { return matches_; }
    bool is_searching() const { return !words_.empty(); }

    /// Such as "12 of 347 games; reading, 40%".
    std::string summary() const;

    /// Among the matches.
    std::size_t row() const { return row_; }
    void move_row(std::ptrdiff_t distance);

private:
    void match_from(std::size_t first);

    std::string file_;
    std::vector<Card> cards_;
    std::vector<std::size_t> matches_;
    std::string words_;
    std::size_t row_ = 0;
    std::size_t flawed_ = 0;
    std::optional<int> percent_;
    bool is_loading_ = true;
};

/// "FILE:LINE: game N: what is wrong".
std::string describe(const pgn::Flaw& flaw, const std::string& file, std::size_t number);

}  // namespace chess::client
