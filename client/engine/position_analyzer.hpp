#pragma once

#include "client/model/evaluation.hpp"
#include "client/net/client_loop.hpp"
#include "common/engine/search/engine.hpp"

namespace chess::client {

/// Keeps an engine on whatever position the player wants to know about, at full strength.
class PositionAnalyzer {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        virtual void on_evaluation(const EngineQuery& query, const Evaluation& evaluation, bool is_final) = 0;
        virtual void on_engine_failure(const std::string& sentence) = 0;
    };

    PositionAnalyzer(ClientLoop& loop, Listener& listener) : loop_(loop), listener_(listener) {}

    /// Does nothing if that is the query already. The last two are as for `EngineRoster::find`.
    void analyze(const std::optional<EngineQuery>& query, const std::string& command, const std::string& options);

private:
    void ask(Engine& engine, const EngineQuery& query);

    ClientLoop& loop_;
    Listener& listener_;
    std::unique_ptr<Engine> engine_;
    std::pair<std::string, std::string> chosen_;
    std::optional<EngineQuery> query_;
    Evaluation latest_;
};

}  // namespace chess::client
