#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// A position in which a mistake was made, to find a better move in.
struct Exercise {
    PlayedLine line;
    std::size_t ply = 0;
    std::optional<MoveCommand> last_move;
    Move played;
    pgn::Nag mark = pgn::Nag::mistake;
    Evaluation best;  ///< Its line is empty until an engine has looked.
};

/// Says whether a move is about as good as an engine's. One question at a time: a new one replaces the last.
class MoveJudge {
public:
    struct Verdict {
        bool is_good = false;
        std::optional<Advantage> score;
    };

    /// It gets nothing if the judge has failed, of which the player has been told. It may run within the call.
    using OnVerdict = std::function<void(const std::optional<Verdict>&)>;

    virtual ~MoveJudge() = default;

    /// The exercise must have its best move.
    virtual void judge(const Exercise& exercise, Move move, OnVerdict on_verdict) = 0;
    virtual void cancel() = 0;

    // For one that uses this machine's engine, as for a `Screen`.
    virtual std::optional<EngineQuery> query() const { return std::nullopt; }
    virtual void take(const Evaluation& /*evaluation*/) {}
};

/// Asks the server that made the game's report.
class ServerJudge final : public MoveJudge {
public:
    ServerJudge(Context& context, proto::GameCode game) : context_(context), game_(std::move(game)) {}

    void judge(const Exercise& exercise, Move move, OnVerdict on_verdict) override;
    void cancel() override { question_ = {}; }

private:
    Context& context_;
    proto::GameCode game_;
    LifeSign question_;
};

/// Asks this machine's engine about the position after the move, and passes what a report would not mark.
class EngineJudge final : public MoveJudge {
public:
    explicit EngineJudge(std::string game) : game_(std::move(game)) {}

    void judge(const Exercise& exercise, Move move, OnVerdict on_verdict) override;
    void cancel() override { question_.reset(); }
    std::optional<EngineQuery> query() const override;
    void take(const Evaluation& evaluation) override;

private:
    struct Question {
        PlayedLine after;
        std::optional<Advantage> best;
        OnVerdict on_verdict;
    };

    std::string game_;
    std::optional<Question> question_;
};

}  // namespace chess::client
