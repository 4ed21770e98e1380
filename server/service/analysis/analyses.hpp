#pragma once

#include <map>
#include <set>
#include <string>

#include "server/domain/analysis/analysis_run.hpp"
#include "server/service/analysis/evaluation_queue.hpp"
#include "server/service/core/session.hpp"
#include "server/service/ports/ports.hpp"

namespace chess::server {

/// The analyses that are under way, one for a game. Each has one search waiting or running, so they take turns. Its
/// report and its puzzles are stored in one commit at its end, and nothing before.
class Analyses {
public:
    static constexpr int most = 32;
    static constexpr int most_per_address = 16;
    static constexpr int most_per_player = 2;
    static constexpr Millis between_news{500};

    Analyses(const Ports& ports, EvaluationQueue& queue) : ports_(ports), queue_(queue) {}

    /// How far that game's has got, if one is under way. The session then hears of the rest.
    std::optional<int> follow(const GameCode& game, Session& session);

    /// None may be under way for that game. It goes on even if the session closes.
    std::optional<Refusal> start(const GameCode& game, const AnalysisRun& run, const Session& asker);

    void on_closed(Session& session);

private:
    struct Job {
        AnalysisRun run;
        PlayerId asker;
        std::string address;
        std::set<Session*> followers;
        int told_percent = 0;
        Instant told_at;
    };

    std::optional<Refusal> check_room(const Session& asker) const;
    void proceed(const GameCode& game);
    void on_answer(const GameCode& game, const EvaluationResult& answer);
    void store(const GameCode& game);
    void end(const proto::AnalysisProgress& news);
    void fail(const GameCode& game, std::string why);

    const Ports& ports_;
    EvaluationQueue& queue_;
    std::map<GameCode, Job> jobs_;
};

}  // namespace chess::server
