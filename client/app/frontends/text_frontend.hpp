#pragma once

#include <string>

#include "client/app/frontends/frontend.hpp"
#include "client/core/narrator.hpp"

namespace chess::client {

/// Lines in and lines out, with no control sequences: for screen readers, dumb terminals and scripts.
///
/// A script's lines all arrive at once, so each is held back until the one before has had its effect.
class TextFrontend final : public Frontend {
public:
    TextFrontend();
    TextFrontend(const TextFrontend&) = delete;
    TextFrontend& operator=(const TextFrontend&) = delete;
    ~TextFrontend() override { hide_typing(false); }

    bool read(Controller& controller, const Deliver& deliver) override;
    void on_change(const Context& context) override;
    std::optional<Instant> show(const Context& context) override;
    void ring() override;

    void release_terminal() override { hide_typing(false); }

private:
    void hide_typing(bool hidden);
    /// Returns false if nothing has arrived. At most one line and one chunk are held.
    bool read_chunk();

    Narrator narrator_;
    std::string unread_;
    bool from_script_;
    bool ended_ = false;
    bool typing_hidden_ = false;
};

}  // namespace chess::client
