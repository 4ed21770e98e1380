#pragma once

#include "client/controller/mode.hpp"

namespace chess::client {

/// While a line is being typed, keys are text.
class PromptMode final : public Mode {
public:
    PromptMode(Context& context, Prompt& prompt) : Mode(context), prompt_(prompt) {}
    void on_key(Key pressed) override;

private:
    void submit();

    Prompt& prompt_;
};

}  // namespace chess::client
