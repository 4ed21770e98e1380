#pragma once

#include "client/controller/mode.hpp"

namespace chess::client {

/// While a line is being typed, keys are text.
class PromptMode final : public Mode {
public:
    PromptMode(Context& context, Prompt& prompt) : Mode(context), prompt_(prompt) {}

    void on_key(Key pressed) override;
    void on_paste(const std::string& pasted) override { prompt_.line.insert(text::trim(pasted)); }
    void on_pointer(const Pointer& pointer) override;

private:
    static constexpr std::size_t longest_history = 100;

    bool is_command() const { return prompt_.purpose == Prompt::Purpose::command; }
    void submit();
    void complete();
    void recall(int direction);

    Prompt& prompt_;
};

}  // namespace chess::client
