#include "client/engine/position_analyzer.hpp"

#include "common/engine/choice/engine_chooser.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {

void PositionAnalyzer::analyze(const std::optional<EngineQuery>& query, const std::string& command,
                               const std::string& options) {
    if (std::exchange(query_, query) == query) return;
    if (engine_) engine_->cancel();
    if (!query) return;
    if (std::exchange(chosen_, {command, options}) != std::pair(command, options) || !engine_) {
        engine_.reset();
        const auto found = EngineRoster::find(command, options);
        if (!found) return listener_.on_engine_failure(found.error());
        engine_ = std::make_unique<EngineChooser>(loop_, *found);
    }
    ask(*engine_, *query);
}

void PositionAnalyzer::ask(Engine& engine, const EngineQuery& query) {
    constexpr std::array times{Millis(700), Millis(10'000), Millis(300)};
    constexpr std::array depths{18, 26, 18};
    const auto purpose = static_cast<std::size_t>(query.purpose);
    latest_ = {};
    engine.search({.game = query.line,
                   .time = times.at(purpose),
                   .depth = depths.at(purpose),
                   .game_name = query.game,
                   .lines = query.lines},
                  {.on_done =
                       [this, query](const SearchResult& best) {
                           query_.reset();
                           if (!best) return listener_.on_engine_failure(best.error());
                           if (const std::string uci = to_uci(*best, query.line.start().variant());
                               latest_.line.empty() || latest_.line.front() != uci)
                               latest_ = {latest_.advantage, latest_.depth, {uci}};  // The others may hold this move.
                           listener_.on_evaluation(query, latest_, true);
                       },
                   .on_progress =
                       [this, query](const Evaluation& evaluation) {
                           listener_.on_evaluation(query, latest_ = evaluation, false);
                       }});
}

}  // namespace chess::client
