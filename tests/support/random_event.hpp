#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "server/domain/tournaments/crosstable.hpp"

namespace chess::test {

/// Fills a crosstable round by round with seeded results, forfeits and byes. The caller pairs each round.
class RandomEvent {
public:
    struct Odds {  ///< In per cent.
        unsigned draw = 25;
        unsigned forfeit = 4;
        unsigned absence = 4;
    };

    RandomEvent(int players, int rounds, unsigned seed, Odds odds) : random_(seed), odds_(odds) {
        table_.total_rounds = rounds;
        table_.first_color = happens(50) ? Color::white : Color::black;
        for (int number = 1; number <= players; ++number)
            table_.rows.push_back({.name = "Player " + std::to_string(number), .rating = 2600 - 3 * number});
        ask_for_byes();
    }

    const server::Crosstable& table() const { return table_; }
    bool is_over() const { return table_.rounds_begun == table_.total_rounds; }

    void play(const std::vector<server::Pair>& pairs) {
        for (const auto& [white, black] : pairs) {
            if (!black) {
                rounds_of(white).push_back({.result = Result::pairing_bye});
                continue;
            }
            const ByColor<Result> results = results_of(white < *black);
            rounds_of(white).push_back({results.white, black, Color::white});
            rounds_of(*black).push_back({results.black, white, Color::black});
        }
        ++table_.rounds_begun;
        if (!is_over()) ask_for_byes();
    }

private:
    using Result = server::RoundResult;

    bool happens(unsigned per_cent) { return random_() % 100 < per_cent; }

    std::vector<server::RoundEntry>& rounds_of(server::StartNumber player) {
        return table_.rows.at(static_cast<std::size_t>(player - 1)).rounds;
    }

    ByColor<Result> results_of(bool is_white_stronger) {
        const auto by_default = [this] { return happens(50) ? Result::forfeit_win : Result::forfeit_loss; };
        if (happens(odds_.forfeit)) {
            const Result white = by_default();
            return {white, white == Result::forfeit_win ? Result::forfeit_loss : by_default()};
        }
        if (happens(odds_.draw)) return {Result::draw, Result::draw};
        if (happens(is_white_stronger ? 70 : 30)) return {Result::win, Result::loss};
        return {Result::loss, Result::win};
    }

    void ask_for_byes() {
        for (server::CrosstableRow& row : table_.rows) {
            if (happens(odds_.absence))
                row.rounds.push_back({.result = happens(50) ? Result::half_bye : Result::absent});
        }
    }

    std::mt19937 random_;
    Odds odds_;
    server::Crosstable table_;
};

}  // namespace chess::test
