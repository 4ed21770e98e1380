#pragma once

#include <optional>
#include <string>

#include "client/model/evaluation.hpp"

namespace chess::client {

/// What the player wants of an engine for the position on the board, and what it has said so far.
class LiveEngine {
public:
    bool is_on() const { return is_on_; }
    void turn(bool on) { is_on_ = on; }
    int lines() const { return lines_; }

    /// It holds from the next `start_on`.
    void set_lines(int lines) { lines_ = lines; }

    void start_on(const Position& position) {
        evaluation_ = final_evaluation(position);
        is_done_ = evaluation_.has_value();
    }

    std::optional<EngineQuery> query(const PlayedLine& line, const std::string& game) const {
        if (!is_on_ || is_done_) return std::nullopt;
        return EngineQuery{line, game, EngineQuery::Purpose::browse, lines_};
    }

    void take(const Evaluation& evaluation, bool is_final) {
        evaluation_ = evaluation;
        is_done_ = is_final;
    }

    const std::optional<Evaluation>& evaluation() const { return evaluation_; }

private:
    std::optional<Evaluation> evaluation_;
    int lines_ = 1;
    bool is_on_ = false;
    bool is_done_ = false;
};

}  // namespace chess::client
