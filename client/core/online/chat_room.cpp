#include "client/core/online/chat_room.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "client/core/dialogs/prompt.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/widgets/chat_view.hpp"

namespace chess::client {

ChatRoom::ChatRoom(Context& context, std::optional<proto::TournamentCode> tournament)
    : context_(context), tournament_(std::move(tournament)) {
    enter();
}

void ChatRoom::draw(Canvas& canvas, Rect area) const {
    if (draw_chat(canvas, area, lines_) > 0) return;
    canvas.write(area.row(area.height / 2), {{obstacle_.empty() ? "Nobody has spoken here yet." : obstacle_, faint}},
                 Align::center);
}

std::vector<std::string> ChatRoom::take_news() {
    const std::size_t count = std::min(std::exchange(untold_, 0), lines_.size());
    return {lines_.end() - static_cast<std::ptrdiff_t>(count), lines_.end()};
}

void ChatRoom::say(const std::string& words) const {
    if (!obstacle_.empty()) return context_.warn(obstacle_);
    take_or_ask(context_, words, "Say: ", [&context = context_](const std::string& line) {
        return context.send(proto::SayInRoom{line});
    });
}

void ChatRoom::converse() const {
    if (!obstacle_.empty()) return context_.warn(obstacle_);
    ask_for_line(context_, "Say (Esc when done): ", [this](const std::string& line) {
        if (context_.send(proto::SayInRoom{line})) converse();
        return false;
    });
}

bool ChatRoom::on_event(const proto::Notice& event) {
    const auto* said = std::get_if<proto::SaidInRoom>(&event);
    if (said == nullptr || said->tournament != tournament_) return false;
    add(*said);
    return true;
}

void ChatRoom::on_link(LinkChange change) {
    if (change == LinkChange::welcomed) enter();
}

void ChatRoom::leave() const {
    if (context_.session().is_online()) context_.send(proto::LeaveRoom{});
}

void ChatRoom::enter() {
    const auto on_ok = [this](const proto::RoomLines& room) {
        obstacle_.clear();
        // A server that has restarted remembers less than this does.
        if (room.lines.empty()) return;
        const bool is_back = !std::exchange(lines_, {}).empty();
        for (const proto::SaidInRoom& said : room.lines) add(said);
        if (is_back) untold_ = 0;
    };
    const auto on_refused = [this](const proto::Error& refusal) { obstacle_ = refusal.message; };
    if (context_.session().is_online())
        context_.send(proto::EnterRoom{{tournament_}}, {life_.guard(on_ok), life_.guard(on_refused)});
}

void ChatRoom::add(const proto::SaidInRoom& said) {
    if (lines_.size() == proto::RoomLines::most_lines) lines_.erase(lines_.begin());
    lines_.push_back(text::printable(tagged_name(said.from) + ": " + said.text));
    ++untold_;
}

}  // namespace chess::client
