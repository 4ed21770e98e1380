#pragma once

#include "client/controller/mode.hpp"

namespace chess::client {

/// Only "y" confirms, so that a stray Enter never does.
class ConfirmMode final : public Mode {
public:
    ConfirmMode(Context& context, const Confirmation& question) : Mode(context), action_(question.action) {}
    void on_key(Key pressed) override;

private:
    Action action_;
};

class PromotionMode final : public Mode {
public:
    PromotionMode(Context& context, const Surface& surface, PromotionChoice& choice);
    void on_pointer(const Pointer& pointer) override;
    void on_key(Key pressed) override;

private:
    void promote_to(Kind kind);

    PromotionChoice& choice_;
    std::span<const Kind> kinds_;
};

class HelpMode final : public Mode {
public:
    HelpMode(Context& context, Help& help) : Mode(context), help_(help) {}
    void on_key(Key pressed) override;

private:
    Help& help_;
};

}  // namespace chess::client
