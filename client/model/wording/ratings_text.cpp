#include "client/model/wording/ratings_text.hpp"

#include <fmt/format.h>

namespace chess::client {
namespace {

std::string points_text(int wins, int draws) {
    return fmt::format("{}{}", wins + draws / 2, draws % 2 == 1 ? ".5" : "");
}

}  // namespace

std::string rating_text(const proto::ShownRating& rating) {
    return fmt::format("{}{}", rating.value, rating.provisional ? "?" : "");
}

std::string change_text(const std::vector<proto::RatingChange>& changes, Color color) {
    const auto change = std::ranges::find(changes, color, &proto::RatingChange::color);
    return change != changes.end() ? fmt::format("{:+}", change->after - change->before) : "";
}

std::string tag_of(const proto::PlayerInfo& player) {
    if (const auto& rating = player.rating) return (player.bot ? "bot " : "") + rating_text(*rating);
    if (player.bot) return "bot";
    return player.account ? "" : "guest";
}

std::string tagged_name(const proto::PlayerInfo& player) {
    const std::string tag = tag_of(player);
    return tag.empty() ? player.name : fmt::format("{} ({})", player.name, tag);
}

std::string marked_name(const proto::PlayerInfo& player) {
    return player.bot && player.account ? player.name + " (bot)" : player.name;
}

std::vector<std::string> summary_lines(const OpenGame& open, bool offline) {
    const auto& summary = open.summary();
    if (!summary) return {};
    std::vector<std::string> lines;
    for (const proto::RatingChange& change : summary->changes) {
        if (change.color == open.own_color())
            lines.push_back(
                fmt::format("Your rating: {} ({})", change.after, change_text(summary->changes, change.color)));
    }
    const auto& [wins, draws, losses] = summary->score;
    const ByColor<std::string> points{points_text(wins, draws), points_text(losses, draws)};
    const Color first = open.own_color().value_or(Color::white);
    if (wins + draws + losses > 0) {
        const std::string other = open.game().name_of(opposite(first));
        lines.push_back(fmt::format("Score: {} {}, {} {}", open.own_color() ? "you" : open.game().name_of(first),
                                    points[first], offline && open.bot() != nullptr ? "the computer" : other,
                                    points[opposite(first)]));
    }
    return lines;
}

}  // namespace chess::client
