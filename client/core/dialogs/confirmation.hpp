#pragma once

#include <functional>
#include <string>
#include <utility>

#include "client/core/dialogs/dialog.hpp"

namespace chess::client {

/// A question before something that cannot be undone. Only "y" confirms, so that a stray Enter never does.
class Confirmation final : public Dialog {
public:
    Confirmation(Context& context, Scope scope, std::string question, std::function<void()> on_yes)
        : Dialog(context, scope), question_(std::move(question)), on_yes_(std::move(on_yes)) {}

    void draw(Canvas& canvas, const Frame& frame, const Appearance& look) const override;
    KeyHints hints() const override { return {{'y', "yes"}, {'n', "no"}}; }
    void on_key(Key pressed) override;
    std::string question() const override { return question_ + " Type yes or no."; }

    /// Any other line counts as no, and is then carried out.
    void on_line(const std::string& line) override;

private:
    std::string question_;
    std::function<void()> on_yes_;
};

}  // namespace chess::client
