#pragma once

#include <string>
#include <string_view>

#include "client/core/dialogs/prompt.hpp"

namespace chess::client {

/// The line after the colon, for moves and commands. It completes and recalls, and with quick entry plays by itself.
class CommandPrompt final : public Prompt {
public:
    static constexpr std::size_t longest_history = 100;

    explicit CommandPrompt(Context& context, std::string_view text = "");

    /// For a line whose start is a guess, to be looked over.
    void want_second_enter() { wants_second_enter_ = true; }

    void on_key(Key pressed) override;
    void on_pointer(const Pointer& pointer) override;

private:
    void complete();
    void recall(int direction);

    bool wants_second_enter_ = false;
    int recalled_ = 0;   ///< How far back in the history the line is from.
    std::string draft_;  ///< What was typed before that.
};

}  // namespace chess::client
