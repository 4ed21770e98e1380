#include "client/core/online/notice_board.hpp"

#include <ranges>
#include <variant>

#include <fmt/format.h>

#include "client/core/context.hpp"
#include "client/core/stack/text_screen.hpp"
#include "client/widgets/table.hpp"

namespace chess::client {

std::vector<Alert> NoticeBoard::alerts() const {
    std::vector<Alert> up;
    for (const Posted& notice : notices_) {
        if (notice.is_up)
            up.push_back({notice.text, fmt::format("{} {}", notice.at.time_since_epoch().count(), notice.text)});
    }
    if (up.empty() || context_.is_text_mode()) return up;
    // More than a line would cover the player's pieces.
    if (constexpr int line = 72; context_.is_playing()) {
        const std::string& latest = up.back().text;
        return {{text::width(latest) <= line ? latest : fitted(latest, line - 8) + " (:news)"}};
    }
    // A screen shows one alert, so that holds the last two.
    return {{up.size() > 1 ? up[up.size() - 2].text + "\n" + up.back().text : up.back().text}};
}

void NoticeBoard::show_all() const {
    std::string all = of_the_day_.empty() ? "" : "Message of the day: " + of_the_day_ + "\n\n";
    for (const Posted& notice : notices_ | std::views::reverse) all += notice.text + "\n\n";
    if (all.empty()) return context_.say("There is no news.");
    show_text(context_, all);
}

void NoticeBoard::post(const std::string& words) {
    if (notices_.size() == most_notices) notices_.pop_front();
    notices_.push_back({text::printable(words), context_.now()});
    // A message would stand in the way of the alert.
    context_.say("");
}

void NoticeBoard::on_event(const proto::Notice& event) {
    if (const auto* news = std::get_if<proto::TournamentNews>(&event)) post(news->text);
    if (const auto* announcement = std::get_if<proto::Announcement>(&event)) on_announcement(*announcement);
    if (const auto* report = std::get_if<proto::Report>(&event))
        post(fmt::format("{} reports {}. Type :reports to see why.", report->from.name, report->about.name));
}

void NoticeBoard::on_link(LinkChange change) {
    // The next welcome brings it again, if it still stands.
    if (change == LinkChange::lost) of_the_day_.clear();
}

void NoticeBoard::on_input() {
    for (Posted& notice : notices_) notice.is_up = notice.is_up && context_.now() - notice.at < shortest_stay;
}

void NoticeBoard::clear() {
    notices_.clear();
    of_the_day_.clear();
}

void NoticeBoard::on_announcement(const proto::Announcement& announcement) {
    if (!announcement.of_the_day) {
        post("Announcement: " + announcement.text);
        return context_.ring();
    }
    of_the_day_ = text::printable(announcement.text);
    const bool is_at_home = context_.screens().all().size() == 1;
    if (!of_the_day_.empty() && !is_at_home && !context_.session().is_catching_up())
        post("Message of the day: " + of_the_day_);
}

}  // namespace chess::client
