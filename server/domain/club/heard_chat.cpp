#include "server/domain/club/heard_chat.hpp"

#include <algorithm>

namespace chess::server {

std::shared_ptr<const SpokenLine> SpokenLine::in(const proto::Event& event) {
    const auto line_of = [](const auto& said, const std::optional<GameCode>& said_in) {
        return std::make_shared<const SpokenLine>(SpokenLine{said.from.id, said_in, {said.from.name, said.text}});
    };
    if (const auto* in_game = std::get_if<proto::Said>(&event)) return line_of(*in_game, in_game->game);
    if (const auto* in_room = std::get_if<proto::SaidInRoom>(&event)) return line_of(*in_room, std::nullopt);
    return nullptr;
}

void HeardChat::add(const std::shared_ptr<const SpokenLine>& spoken) {
    if (std::ranges::find(lines_, spoken) != lines_.end()) return;
    const auto is_alike = [&](const auto& held) { return held->game.has_value() == spoken->game.has_value(); };
    const std::size_t most = spoken->game ? proto::Report::most_lines : proto::RoomLines::most_lines;
    if (std::cmp_greater_equal(std::ranges::count_if(lines_, is_alike), most))
        lines_.erase(std::ranges::find_if(lines_, is_alike));
    lines_.push_back(spoken);
}

std::vector<proto::ChatLine> HeardChat::evidence(const PlayerId& about, const std::optional<GameCode>& game) const {
    const auto weight = [&](const auto& held) { return int{held->speaker == about} + int{game && held->game == game}; };
    auto chosen = lines_;
    while (chosen.size() > proto::Report::most_lines) chosen.erase(std::ranges::min_element(chosen, {}, weight));
    std::vector<proto::ChatLine> chat;
    chat.reserve(chosen.size());
    for (const auto& spoken : chosen) chat.push_back(spoken->line);
    return chat;
}

std::vector<proto::ChatLine> HeardChat::said_in(const GameCode& game) const {
    std::vector<proto::ChatLine> chat;
    for (const auto& spoken : lines_) {
        if (spoken->game == game) chat.push_back(spoken->line);
    }
    return chat;
}

}  // namespace chess::server
