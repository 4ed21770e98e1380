#include "client/screens/review/analysis/review_analyst.hpp"

#include <variant>

#include <fmt/format.h>

#include "client/model/wording/time_text.hpp"

namespace chess::client {

ReviewAnalyst::ReviewAnalyst(Context& context, Review& review, const std::optional<proto::GameCode>& game,
                             std::optional<Color> side)
    : context_(context), review_(review), side_(side) {
    if (game) server_.emplace(context, *game, [this](const proto::GameReport& report) { on_report(report); });
}

std::optional<proto::GameCode> ReviewAnalyst::reported_game() const {
    const auto& analysis = review_.analysis();
    if (!server_ || !server_->is_offered() || !analysis || analysis->source() != LineAnalysis::Source::server)
        return std::nullopt;
    return server_->game();
}

void ReviewAnalyst::start(bool game_is_over) {
    if (!context_.check_engine_is_fair() || !context_.check_no_clock_runs()) return;
    started_at_ = review_.current();
    if (reported_game()) return show_first_mistake();
    const bool has_own_engine = context_.features().has_own_machine;
    if (server_ && server_->is_offered() && game_is_over && review_.is_as_played() &&
        !(server_->has_failed() && has_own_engine))
        return server_->ask();
    if (has_own_engine) return review_.set_analysing(true);
    context_.warn(server_ && !server_->is_offered()
                      ? "This server analyses no games. That needs chess-client on your own machine."
                      : "Over ssh, only a finished game of this server is analysed, as it was played.");
}

void ReviewAnalyst::stop() {
    review_.set_analysing(false);
    if (server_) server_->stop_waiting();
}

void ReviewAnalyst::on_evaluation(const Evaluation& evaluation, bool is_final) {
    const bool was_analysing = review_.is_analysing();
    review_.take(evaluation, is_final);
    if (was_analysing && !review_.is_analysing()) show_first_mistake();
}

void ReviewAnalyst::on_event(const proto::Notice& event) {
    if (server_) server_->on_event(event);
}

void ReviewAnalyst::on_link(LinkChange change) {
    if (server_) server_->on_link(change);
}

void ReviewAnalyst::on_report(const proto::GameReport& report) {
    if (!review_.is_as_played()) return context_.warn("The server's report is on moves that this game no longer has.");
    review_.take_report(report);
    show_first_mistake();
}

void ReviewAnalyst::show_first_mistake() {
    const std::vector<Review::Mistake> mistakes = review_.mistakes_of(side_);
    // Whoever has begun something meanwhile is left to it.
    const bool is_idle = review_.current() == started_at_ && !review_.hand() && context_.screens().dialog() == nullptr;
    if (is_idle && !mistakes.empty()) review_.go_to(mistakes.front().id);
    if (context_.screens().dialog() != nullptr || !context_.alerts().empty()) return;
    const Command* retry = context_.features().commands.find(context_.screens().top(), "retry");
    if (mistakes.empty() || retry == nullptr || !retry->applies_to(context_.screens().top())) return;
    context_.say(fmt::format("{} {}. {} lets you try again.", side_ ? "You made" : "The players made",
                             count_text(std::ssize(mistakes), "mistake"), context_.way_to("retry")));
}

}  // namespace chess::client
