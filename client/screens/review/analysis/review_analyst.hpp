#pragma once

#include <optional>

#include "client/screens/review/analysis/server_report.hpp"
#include "client/screens/review/review.hpp"

namespace chess::client {

/// Gets a review its analysis, from the game's server or else from this machine's engine, and then takes the player to
/// their first mistake.
class ReviewAnalyst {
public:
    /// Without a side of the player's own, both sides' mistakes count.
    ReviewAnalyst(Context& context, Review& review, const std::optional<proto::GameCode>& game,
                  std::optional<Color> side);
    ReviewAnalyst(const ReviewAnalyst&) = delete;
    ReviewAnalyst& operator=(const ReviewAnalyst&) = delete;
    ~ReviewAnalyst() = default;

    std::optional<Color> side() const { return side_; }
    std::optional<int> servers_percent() const { return server_ ? server_->percent() : std::nullopt; }
    bool is_working() const { return review_.is_analysing() || servers_percent(); }

    /// The game, if the analysis is its server's and that can still be asked about it.
    std::optional<proto::GameCode> reported_game() const;

    /// A server analyses only a game that is over.
    void start(bool game_is_over);
    void stop();

    void on_evaluation(const Evaluation& evaluation, bool is_final);
    void on_event(const proto::Notice& event);
    void on_link(LinkChange change);

private:
    void on_report(const proto::GameReport& report);
    void show_first_mistake();

    Context& context_;
    Review& review_;
    std::optional<Color> side_;
    std::optional<ServerReport> server_;
    Review::Id started_at_ = pgn::MoveTree::root;
};

}  // namespace chess::client
