#pragma once

#include <map>
#include <random>
#include <set>

#include "common/puzzles/puzzle.hpp"
#include "tests/bench/puzzles/waiting_engine.hpp"

namespace chess {

/// Has an engine play itself badly, and finds the chances that it missed. One seed gives one series of puzzles.
class Miner {
public:
    static constexpr int analysis_depth = 7;

    /// `most_of_a_kind` keeps the commonest kinds of puzzle from crowding out the rest.
    Miner(unsigned seed, int most_of_a_kind) : random_(seed), most_of_a_kind_(most_of_a_kind) {}

    /// Plays one more game, and returns its puzzles.
    std::vector<Puzzle> mine_a_game();

private:
    /// How well one side plays.
    struct Strength {
        int depth;
        int percent_random;
    };

    Game play();
    Move choose(const Game& game, const Strength& strength, const Evaluation& evaluation);
    bool admit(const Puzzle& puzzle);

    /// From 0 to one less than `count`. The standard distributions differ among libraries.
    std::size_t pick(std::size_t count) { return random_() % count; }

    WaitingEngine engine_;
    std::mt19937 random_;
    int most_of_a_kind_;
    int games_ = 0;
    std::map<std::string, int> kinds_;
    std::set<std::string> ids_;
};

}  // namespace chess
