#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/model/games/interactive_board.hpp"
#include "client/screens/review/retry/move_judge.hpp"

namespace chess::client {

/// A walk through a game's mistakes, in each of which the player looks for a better move.
class Retry final : public InteractiveBoard {
public:
    enum class Stage : std::uint8_t { looking, judging, solved, shown };

    struct Attempt {
        Move move;
        std::optional<Advantage> score;
    };

    /// There must be an exercise. For one without its best move, `query` asks an engine first.
    Retry(std::vector<Exercise> exercises, std::unique_ptr<MoveJudge> judge, std::string game);
    Retry(const Retry&) = delete;
    Retry& operator=(const Retry&) = delete;
    ~Retry() override = default;

    Position present_position() const override { return exercise().line.position(); }
    std::optional<Color> own_color() const override { return exercise().line.position().turn(); }
    std::vector<Move> moves_from(const Origin& origin) const override;

    const Exercise& exercise() const { return exercises_[index_]; }
    std::size_t index() const { return index_; }
    std::size_t count() const { return exercises_.size(); }
    std::size_t found() const;
    Stage stage() const { return stage_; }
    bool is_settled() const { return stage_ == Stage::solved || stage_ == Stage::shown; }

    /// The latest in this exercise. While the player is looking, it is one that was not good enough.
    const std::optional<Attempt>& attempt() const { return attempt_; }

    /// For the board: the one that is being judged, was found, or is shown.
    std::optional<Move> move_on_board() const;

    /// While the player is looking.
    void try_move(Move move);
    void show();

    /// The direction is 1 or -1. Returns false if no exercise lies that way.
    bool go(int direction);

    std::optional<EngineQuery> query() const;
    void take(const Evaluation& evaluation);

private:
    bool lacks_best() const { return exercise().best.line.empty(); }
    void ask_judge(Move move);

    std::vector<Exercise> exercises_;
    std::vector<bool> was_found_;
    std::unique_ptr<MoveJudge> judge_;
    std::string game_;
    std::size_t index_ = 0;
    Stage stage_ = Stage::looking;
    std::optional<Attempt> attempt_;
};

}  // namespace chess::client
