#include "client/screens/club/moderation.hpp"

#include <memory>

#include <fmt/format.h>

#include "client/core/dialogs/choices.hpp"
#include "client/core/dialogs/prompt.hpp"
#include "client/core/online/paging.hpp"
#include "client/core/stack/text_screen.hpp"
#include "client/model/wording/calendar_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/screens/club/members_screen.hpp"

namespace chess::client {
namespace {

const char* state_under(proto::SanctionKind kind) {
    return kind == proto::SanctionKind::ban ? "banned" : "silenced";
}

/// "12", "12h" or "7d".
std::optional<int> read_hours(const std::string& typed) {
    constexpr int hours_a_day = 24;
    const auto days = parse_days(typed);
    const int number =
        days.value_or(text::to_integer<int>(text::trim(typed.substr(0, typed.find_first_of("hH")))).value_or(0));
    const int unit = days ? hours_a_day : 1;
    if (number < 1 || number > proto::ImposeSanction::most_hours / unit) return std::nullopt;
    return number * unit;
}

}  // namespace

void set_blocked(Context& context, const NamedPlayer& subject, bool blocked) {
    const std::string words = blocked ? subject.name + " is blocked: no chat, challenges or casual pairings."
                                      : subject.name + " is no longer blocked.";
    context.send(proto::Block{subject.key, blocked}, saying(context, words));
}

void report_player(Context& context, const NamedPlayer& subject) {
    const OpenGame* open = context.screens().open_game();
    const auto game = open != nullptr ? std::optional(open->code()) : std::nullopt;
    ask_for_line(context, fmt::format("Why do you report {}: ", subject.name),
                 [&context, subject, game](const std::string& reason) {
                     return context.send(
                         proto::ReportPlayer{subject.key, reason, game},
                         saying(context, fmt::format("The organisers have your report, with {}the chat that you saw.",
                                                     game ? "this game and " : "")));
                 });
}

void impose_sanction(Context& context, const NamedPlayer& subject, proto::SanctionKind kind) {
    const auto take_reason = [&context, subject, kind](int hours, const std::string& reason) {
        return context.send(proto::ImposeSanction{subject.key, kind, reason, hours},
                            saying(context, fmt::format("{} is {} for {}.", subject.name, state_under(kind),
                                                        count_text(hours, "hour"))));
    };
    const auto take_hours = [&context, take_reason](const std::string& typed) {
        const auto length = read_hours(typed);
        if (!length) return context.check("Give hours such as 12, or days such as 7d, up to 366d.");
        ask_for_line(context, "The reason, which they are told: ", std::bind_front(take_reason, *length));
        return true;
    };
    ask_for_line(context, fmt::format("Hours to {} {}, or days as 7d: ", name_of(kind), subject.name), take_hours);
}

void lift_sanction(Context& context, const NamedPlayer& subject, proto::SanctionKind kind) {
    context.send(proto::LiftSanction{subject.key, kind},
                 saying(context, fmt::format("{} is no longer {}.", subject.name, state_under(kind))));
}

void show_blocked(Context& context) {
    context.send(proto::ListBlocked{}, {[&context](const proto::BlockList& list) {
                     if (list.players.empty()) return context.say("You have blocked nobody.");
                     Menu menu;
                     for (const proto::PlayerInfo& player : list.players)
                         menu.push_back({tagged_name(player), "",
                                         [&context, player] { set_blocked(context, NamedPlayer::of(player), false); }});
                     show_choices(context, "Blocked players", "Choose one to unblock them.", std::move(menu));
                 }});
}

void show_acts(Context& context) {
    constexpr int most_shown = 1000;
    const auto record = std::make_shared<std::string>();
    const auto count = std::make_shared<std::ptrdiff_t>();
    fetch_parts(
        context, proto::ListActs{}, [=, &context](const proto::ActList& list) -> std::optional<proto::ListActs> {
            for (const proto::Act& act : list.acts)
                *record += text::printable(fmt::format("{} {}: {}", local_time_text(act.at), act.by, act.what)) + "\n";
            *count += std::ssize(list.acts);
            if (list.next && !list.acts.empty() && *count < most_shown) return proto::ListActs{list.next};
            show_text(context, record->empty() ? "Nothing has been recorded yet." : *record,
                      list.next ? fmt::format("The record of acts: the latest {}", *count)
                                : "The record of acts, the latest first");
            return std::nullopt;
        });
}

}  // namespace chess::client
