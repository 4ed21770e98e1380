#pragma once

#include <string>

#include "client/app/frontend.hpp"
#include "client/view/narrator.hpp"

namespace chess::client {

/// Lines in and lines out, with no control sequences: for screen readers, dumb terminals and scripts.
///
/// A script's lines all arrive at once, so each is held back until the one before has had its effect.
class TextFrontend final : public Frontend {
public:
    TextFrontend();

    bool read(const Controller& controller, const Deliver& deliver) override;
    void on_change(const Model& model, Instant now) override;
    std::optional<Instant> show(const Model& model, Instant now) override;
    void ring() override;

private:
    /// Returns false if nothing has arrived. At most one line and one chunk are held.
    bool read_chunk();

    Narrator narrator_;
    std::string unread_;
    bool from_script_;
    bool ended_ = false;
};

}  // namespace chess::client
