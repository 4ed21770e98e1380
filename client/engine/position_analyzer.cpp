#include "client/engine/position_analyzer.hpp"

#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {

void PositionAnalyzer::analyze(const std::optional<Question>& question, const std::string& command,
                               const std::string& options) {
    if (std::exchange(question_, question) == question) return;
    if (engine_) engine_->cancel();
    if (!question) return;
    if (std::exchange(chosen_, {command, options}) != std::pair(command, options) || !engine_) {
        engine_.reset();
        const auto found = EngineCommand::find(command, options);
        if (!found) return listener_.on_engine_failure(found.error());
        engine_ = std::make_unique<Engine>(loop_, *found, Engine::Timeouts());
    }
    ask(*engine_, *question);
}

void PositionAnalyzer::ask(Engine& engine, const Question& question) {
    const auto position = parse_fen(question.fen, question.variant);
    if (!position) return listener_.on_engine_failure(position.error().message);
    constexpr std::array times{Millis(700), Millis(10'000), Millis(300)};
    constexpr std::array depths{18, 26, 18};
    const auto purpose = static_cast<std::size_t>(question.purpose);
    latest_ = {};
    engine.search({.game = Game(*position), .time = times.at(purpose), .depth = depths.at(purpose)},
                  {.on_done =
                       [this, question](const Engine::Answer& best) {
                           question_.reset();
                           if (!best) return listener_.on_engine_failure(best.error());
                           if (const std::string uci = to_uci(*best, question.variant);
                               latest_.line.empty() || latest_.line.front() != uci)
                               latest_.line = {uci};
                           listener_.on_evaluation(question, latest_, true);
                       },
                   .on_progress =
                       [this, question](const Evaluation& evaluation) {
                           listener_.on_evaluation(question, latest_ = evaluation, false);
                       }});
}

}  // namespace chess::client
