#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "client/model/actions.hpp"
#include "client/model/form.hpp"
#include "client/model/line_editor.hpp"
#include "client/model/my_games.hpp"
#include "client/model/pages.hpp"
#include "client/model/settings.hpp"
#include "client/model/shelf.hpp"
#include "client/model/study.hpp"
#include "client/model/table.hpp"
#include "client/model/time_text.hpp"
#include "proto/messages.hpp"

namespace chess::client {

enum class Link : std::uint8_t {
    connecting,
    online,
    reconnecting,
    logged_out,  ///< At a server that takes no guests.
    switching,   ///< Connecting again as another player.
    absent,      ///< No server has answered, or none was wanted.
};

/// Which server the client is for. Offline, it is a private one.
enum class Venue : std::uint8_t { online, offline, none };

/// For a player whom nobody has been paired with.
struct BotOffer {
    static constexpr std::chrono::seconds delay{10};
    Instant from;
    std::optional<proto::PlayerInfo> bot;  ///< Without one, it is the computer offline.
};

/// A line for the player, which stays until their next key.
struct Message {
    std::string text;
    bool is_warning = false;
    bool is_chat = false;
    int number = 0;  ///< Differs between two messages, even if their text does not.
};

/// A line being typed.
struct Prompt {
    enum class Purpose : std::uint8_t { command, join, watch, pace, setting, chat, challenge, search };

    Purpose purpose = Purpose::command;
    const SettingField* setting = nullptr;
    LineEditor line;
    int recalled = 0;   ///< How far back in the history the line is from.
    std::string draft;  ///< What was typed before that.
};

/// A question to which "yes" does something that cannot be undone.
struct Confirmation {
    Action action;
    std::string question;
};

struct PromotionChoice {
    MoveRequest move;
    std::size_t highlighted = 0;
};

struct Help {
    static constexpr int page = 10;  ///< Fits the smallest screen.

    int first_row = 0;
};

/// What lies over the screen and takes the keys.
using Dialog = std::variant<std::monostate, Confirmation, PromotionChoice, Help, Form>;

/// Games on their way to a file.
struct Download {
    static constexpr std::size_t most_bytes = std::size_t{256} << 20U;
    std::string file;
    std::string pgn;
};

/// All that the client knows. The controller changes it, and the view draws it.
struct Model {
    std::string server;  ///< As shown to the player.
    bool text_mode = false;
    Venue venue = Venue::online;
    bool needs_server = true;  ///< If none answers at first, the program ends.
    Settings settings;
    Link link = Link::connecting;
    std::optional<Millis> ping;
    Identity identity;
    proto::PlayerInfo me;
    MyGames games;
    std::optional<proto::Invite> invite;
    bool muted = false;
    std::vector<std::string> features;
    std::optional<proto::Registration> registration;
    std::vector<proto::Challenged> challenges;  ///< Those that wait for the player, the oldest first.
    std::optional<Download> download;

    // The screen is the first of these that is there: the settings, a study, a game, a file's games, a page, the
    // lobby, a search, or home.
    std::optional<std::size_t> settings_row;
    std::optional<Study> study;
    std::optional<Table> table;
    std::optional<Shelf> shelf;
    std::optional<Page> page;
    std::size_t page_row = 0;
    std::optional<proto::LobbyPage> lobby;  ///< Its total is negative until the page has come.
    std::size_t lobby_row = 0;
    std::optional<proto::Seek> seek;
    std::optional<BotOffer> bot_offer;
    Level level;  ///< Of the computer that is to take the free seat offline.
    std::size_t menu_row = 0;

    Pace pace = usual_pace;
    Pace last_used_pace = usual_pace;
    Variant variant = Variant::standard;
    proto::SeatChoice seat = proto::SeatChoice::random;

    Dialog dialog;
    std::optional<Prompt> prompt;
    std::vector<std::string> history;  ///< Typed lines, the latest first.
    Message message;

    /// What the player would get by asking for a game now.
    proto::Seek wish() const { return {.clock = pace, .variant = variant, .rated = settings.rated && me.account}; }
    bool is_offline() const { return venue == Venue::offline; }

    /// The board in front, if there is one.
    const Surface* surface() const {
        if (study) return &*study;
        return table ? &*table : nullptr;
    }

    bool shows_board() const { return table && !settings_row && !study; }
    bool keeps_line_open() const { return settings.quick_entry && shows_board() && !text_mode; }
};

}  // namespace chess::client
