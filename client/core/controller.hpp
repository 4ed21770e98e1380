#pragma once

#include <functional>
#include <string>
#include <utility>

#include "client/core/commands/move_typing_guard.hpp"
#include "client/core/context.hpp"

namespace chess::client {

/// Takes a key or a message to whatever is on top, and returns what is to be done outside. It does no input or output,
/// and never reads the time.
class Controller {
public:
    Controller(Features features, Setup setup) : context_(std::move(features), std::move(setup)) {}

    const Context& context() const { return context_; }

    /// For drawing: moves the time on, with nothing else happening.
    const Context& at(Instant now);

    Effects on_input(const Input& input, Instant now);
    Effects on_notice(const proto::DecodedNotice& notice, Instant now);
    Effects on_tick(Instant now);
    Effects on_evaluation(const EngineQuery& query, const Evaluation& evaluation, bool is_final);
    Effects on_engine_failure(const std::string& sentence);

    /// For any other news from outside, such as of the connection or for an effect's handler.
    Effects resume(const std::function<void(Context&)>& handler);

    /// For pacing a script. A line waits for the server's answers and any premove, and a move also for a game.
    bool is_ready_for(const std::string& line);

private:
    void on_key(Key key);
    void on_pointer(const Pointer& pointer);
    void on_paste(const Paste& paste);
    void on_line(const std::string& line);
    void on_interrupt(bool is_second);
    Effects conclude();

    Context context_;
    MoveTypingGuard move_typing_;
    bool was_interrupted_ = false;
};

}  // namespace chess::client
