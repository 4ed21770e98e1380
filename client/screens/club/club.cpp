#include "client/screens/club/club.hpp"

#include "client/core/dialogs/prompt.hpp"
#include "client/core/stack/menu_screen.hpp"
#include "client/screens/club/invitations_screen.hpp"
#include "client/screens/club/lobby_chat_screen.hpp"
#include "client/screens/club/members_screen.hpp"
#include "client/screens/club/moderation.hpp"
#include "client/screens/club/renaming.hpp"
#include "client/screens/club/reports_screen.hpp"

namespace chess::client {
namespace {

class ClubScreen final : public MenuScreen {
public:
    explicit ClubScreen(Context& context) : MenuScreen(context) {}

private:
    std::string title() const override { return "Club"; }
    std::string remark() const override { return context().session().greeting(); }

    Menu items() const override {
        Menu menu{{"Members", "challenge, watch, block, report", running("members")},
                  {"Lobby chat", "", [this] { show_lobby_chat(context(), true); }},
                  {"News", "announcements and notices", running("news")},
                  {"Blocked players", "", running("blocked")}};
        if (context().session().is_organiser()) {
            add_group(menu, {{"Reports", "", running("reports")},
                             {"Announce", "to all who are here", running("announce")},
                             {"Message of the day", "on every home screen", running("motd")},
                             {"Invitations", "for members who have no password", running("invite")},
                             {"Record of acts", "", running("acts")}});
        }
        return menu;
    }
};

/// A handler that acts on the player who is named, or else on the opponent in the open game.
template <class Act>
auto on_player(Act act) {
    return [act](Context& context, const std::string& name) {
        if (!name.empty()) return act(context, NamedPlayer{name, name});
        const OpenGame* open = context.screens().open_game();
        const auto own = open != nullptr ? open->own_color() : std::nullopt;
        const auto opponent = own ? open->game().state().seats[opposite(*own)] : std::nullopt;
        if (!opponent) return context.warn("Give the player's name.");
        act(context, NamedPlayer::of(*opponent));
    };
}

auto blocking(bool blocked) {
    return on_player(
        [blocked](Context& context, const NamedPlayer& subject) { set_blocked(context, subject, blocked); });
}

auto sanctioning(void (*act)(Context&, const NamedPlayer&, proto::SanctionKind), proto::SanctionKind kind) {
    return [act, kind](Context& context, const std::string& name) { act(context, {name, name}, kind); };
}

void announce_to_all(Context& context, const std::string& typed) {
    take_or_ask(context, typed,
                "Announce: ", [&context](const std::string& words) { return context.send(proto::Announce{words}); });
}

void set_message_of_the_day(Context& context, const std::string& typed) {
    take_or_ask(context, typed, "Message of the day, or none: ", [&context](const std::string& words) {
        const bool is_none = words == "none";
        return context.send(
            proto::Announce{is_none ? "" : words, true},
            saying(context, is_none ? "There is no message of the day now." : "The message of the day is set."));
    });
}

}  // namespace

void add_club(Features& features, const QrEncoder& encode) {
    using enum proto::SanctionKind;
    const auto is_club = [](const Context& context) { return context.session().offers(feature::club); };
    features.commands.add_where(
        "on a club's server",
        {
            {"club", {}, "Go to the club's menu", [](Context& context) { context.go_to<ClubScreen>(); }},
            {"members", {}, "List the members", show_members},
            {"chat", {}, "Go to the lobby's chat", [](Context& context) { show_lobby_chat(context, false); }},
            {"block [NAME]", {}, "Block a player, or your opponent", blocking(true)},
            {"unblock [NAME]", {}, "Let them through again", blocking(false)},
            {"blocked", {}, "List those whom you have blocked", show_blocked},
            {"report [NAME]", {}, "Report a player to the organisers", on_player(report_player)},
        },
        is_club);
    features.commands.add_where(
        "for an organiser",
        {
            {"announce [TEXT]", {}, "Tell everyone who is connected", announce_to_all},
            {"motd [TEXT]", {}, "Set the message of the day, or none", set_message_of_the_day},
            {"invite [NAME]",
             {},
             "Invite those who have no password",
             [encode](Context& context, const std::string& name) { invite_members(context, name, encode); }},
            {"rename NAME", {}, "Change an account's name", rename_account},
            {"real-name NAME", {}, "Change a member's real name", change_real_name},
            {"reports", {}, "List the open reports", show_reports},
            {"silence NAME", {}, "Stop a player's chat for a time", sanctioning(impose_sanction, silence)},
            {"unsilence NAME", {}, "Lift that", sanctioning(lift_sanction, silence)},
            {"ban NAME", {}, "Shut a player out for a time", sanctioning(impose_sanction, ban)},
            {"unban NAME", {}, "Lift that", sanctioning(lift_sanction, ban)},
            {"acts", {}, "Show what organisers have done", show_acts},
        },
        [is_club](const Context& context) { return is_club(context) && context.session().is_organiser(); });
    add_lobby_chat_commands(features.commands);
    add_invitation_commands(features.commands);
}

}  // namespace chess::client
