#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tests/bench/load/link.hpp"

namespace chess::load {

/// A connection that says hello, and then idles or watches a game.
class PassiveClient final : private Link::Listener {
public:
    struct Seat {
        std::string game;
        /// When the move that leads to each ply is due.
        std::function<Instant(int ply)> due_at;
    };

    /// The seat, if there is one, must outlive it.
    explicit PassiveClient(const LinkContext& link_context, const Seat* seat = nullptr, bool is_deaf = false)
        : tally_(link_context.measurements), seat_(seat), is_deaf_(is_deaf), link_(link_context, *this, is_deaf) {
        link_.say_hello();
    }

    bool is_at_rest() const { return is_settled_; }

private:
    void on_reply(std::string_view line) override;
    void on_state(const Link& link, std::string_view line) override;
    void on_failure() override { is_settled_ = true; }

    Measurements& tally_;
    const Seat* seat_;
    bool is_deaf_;
    bool is_greeted_ = false;
    bool is_settled_ = false;
    int ply_ = 0;
    Link link_;
};

}  // namespace chess::load
