#pragma once

#include <vector>

#include "common/chess/legality.hpp"
#include "timeline.hpp"

namespace chess::sim {

/// Engines that use all the time they are given, and then name a random legal move.
class ScriptedEngines final : public server::Engines {
public:
    struct Asked {
        Level level;
        Search search;
    };

    explicit ScriptedEngines(Timeline& timeline) : timeline_(timeline) {}

    int count() const override { return size; }

    void choose_move(Level level, Search search, std::function<void(const SearchResult&)> done) override {
        const MoveList moves = legal_moves(search.game.position());
        SearchResult answer = moves[timeline_.below(static_cast<std::uint32_t>(moves.size()))];
        if (failures_to_come > 0) {
            --failures_to_come;
            answer = std::string("The engine Scripted stopped unexpectedly.");
        }
        most_at_once = std::max(most_at_once, ++under_way_);
        timeline_.on_server(timeline_.time() + search.time + delay, [this, done = std::move(done), answer] {
            --under_way_;
            done(answer);
        });
        asked.push_back({level, std::move(search)});
    }

    void evaluate(Search search, std::function<void(const server::EvaluationResult&)> done) override {
        const Evaluation evaluation = opinion(search);
        choose_move(Level(Level::highest), std::move(search),
                    [evaluation, done = std::move(done)](const SearchResult& move) {
                        done(move ? server::EvaluationResult(evaluation) : move.error());
                    });
    }

    void on_crash() { under_way_ = 0; }

    std::function<Evaluation(const Search&)> opinion = [](const Search& /*search*/) {
        return Evaluation{.advantage = Advantage()};
    };
    int size = 1;
    int failures_to_come = 0;
    Millis delay{};  ///< On top of each search's own time.

    std::vector<Asked> asked;
    int most_at_once = 0;

private:
    Timeline& timeline_;
    int under_way_ = 0;
};

}  // namespace chess::sim
