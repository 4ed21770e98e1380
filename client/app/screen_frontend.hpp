#pragma once

#include "client/app/frontend.hpp"
#include "client/terminal/keyboard.hpp"
#include "client/terminal/terminal.hpp"

namespace chess::client {

/// The full-screen board.
class ScreenFrontend final : public Frontend {
public:
    explicit ScreenFrontend(bool ascii);

    void read(const std::function<void(Key)>& deliver) override;
    std::optional<Instant> show(const Model& model, Instant now) override;
    void on_resize() override { terminal_.on_resize(); }

private:
    Terminal terminal_;
    Keyboard keyboard_;
    Capabilities capabilities_;
};

}  // namespace chess::client
