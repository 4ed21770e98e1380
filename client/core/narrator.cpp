#include "client/core/narrator.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace chess::client {

std::vector<std::string> Narrator::narrate(const Context& context) {
    std::vector<std::string> lines;
    const Session& session = context.session();
    tell_once(greeting_,
              session.is_online() && !session.is_offline()
                  ? fmt::format("Connected to {} as {}.", session.server(), session.me().name)
                  : "",
              lines);

    const std::vector<std::string> description = context.screens().top().describe();
    description_.resize(description.size());
    for (std::size_t i = 0; i < description.size(); ++i) tell_once(description_[i], description[i], lines);
    for (Screen* screen : context.screens().all()) std::ranges::move(screen->take_news(), std::back_inserter(lines));

    const std::vector<std::string> known_topics = std::exchange(alert_topics_, {});
    for (const Alert& alert : context.alerts()) {
        if (std::ranges::count(known_topics, alert_topics_.emplace_back(alert.topic)) > 0) continue;
        for (const std::string_view line : text::split(alert.text, "\n")) lines.emplace_back(line);
    }
    if (const Message& message = context.message(); std::exchange(message_number_, message.number) != message.number) {
        for (const std::string_view line : text::split(message.text, "\n")) lines.emplace_back(line);
    }
    const Dialog* dialog = context.screens().dialog();
    tell_once(question_, dialog != nullptr ? dialog->question() : "", lines);
    for (std::string& line : lines) line = text::printable(line);
    return lines;
}

void tell_once(std::string& slot, const std::string& text, std::vector<std::string>& lines) {
    if (std::exchange(slot, text) != text && !text.empty()) lines.push_back(text);
}

}  // namespace chess::client
