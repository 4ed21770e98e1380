#pragma once

#include "client/app/frontends/frontend.hpp"
#include "client/terminal/input_reader.hpp"
#include "client/terminal/terminal.hpp"

namespace chess::client {

/// The full-screen board.
class ScreenFrontend : public Frontend {
public:
    explicit ScreenFrontend(bool ascii);

    bool read(Controller& controller, const Deliver& deliver) override;
    std::optional<Instant> show(const Context& context) override;
    void ring() override { Terminal::ring(); }
    void copy(const std::string& content) override { terminal_.copy(content); }
    void on_resize() override { terminal_.on_resize(); }
    void release_terminal() override { terminal_.release(); }
    void reclaim_terminal() override { terminal_.reclaim(); }

private:
    Terminal terminal_;
    InputReader input_;
    Capabilities capabilities_;
};

}  // namespace chess::client
