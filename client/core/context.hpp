#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/core/commands/commands.hpp"
#include "client/core/online/game_switcher.hpp"
#include "client/core/online/inbox.hpp"
#include "client/core/online/notice_board.hpp"
#include "client/core/online/session.hpp"
#include "client/core/stack/screen_stack.hpp"
#include "client/model/game_options.hpp"
#include "client/model/lazy_book.hpp"
#include "client/model/settings.hpp"
#include "client/model/variant_list.hpp"

namespace chess::client {

struct GameSelection;

/// What the screens add to the client. Each folder under screens/ has a function that adds its part.
struct Features {
    CommandTable commands;
    std::function<std::unique_ptr<Screen>(Context&)> home;
    std::function<std::unique_ptr<Screen>(Context&, OpenGame)> game;
    std::function<void(Context&, GameSelection)> list_games;

    /// Is offered what is pasted outside any dialog. Returns false to have it put on the command line.
    std::function<bool(Context&, const std::string&)> take_paste;

    /// False for a visitor by ssh, who has no files, no engine and no other server.
    bool has_own_machine = true;
};

enum class Interface : std::uint8_t {
    screen,
    text,
    script,  ///< Text mode with nobody there to ask.
};

/// How the client starts.
struct Setup {
    Session::Plan session;
    Interface interface = Interface::screen;
    Settings settings;
    GameOptions options;
    Destination destination;
    VariantCatalog variants;  ///< Those that can be played offline.
    /// Whether this machine has an engine to play against.
    std::function<bool(const Settings&)> has_engine = [](const Settings&) { return true; };

    /// The date and the time of day, for an organiser who says when an event starts.
    std::function<WallTime()> calendar = [] { return WallTime(); };

    LazyBook::Source openings;
};

/// A line for the player, which stays until their next key.
struct Message {
    std::string text;
    bool is_warning = false;
    std::optional<proto::GameCode> chat_in;
    int number = 0;  ///< Differs between two messages, even if their text does not.
};

/// All that screens share, and their only way to the player, the server and each other.
class Context {
public:
    Context(Features features, Setup setup);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    const Features& features() const { return features_; }
    Session& session() { return session_; }
    const Session& session() const { return session_; }
    ScreenStack& screens() { return screens_; }
    const ScreenStack& screens() const { return screens_; }
    GameSwitcher& games() { return games_; }
    const GameSwitcher& games() const { return games_; }
    Inbox& inbox() { return inbox_; }
    NoticeBoard& notices() { return notices_; }
    Settings& settings() { return settings_; }
    const Settings& settings() const { return settings_; }
    GameOptions& options() { return options_; }
    const GameOptions& options() const { return options_; }
    VariantList& variants() { return variants_; }
    const VariantList& variants() const { return variants_; }
    /// Perhaps empty. It is read at the first call, and what it returns stays good for as long as this lives.
    const OpeningBook& openings() const { return openings_.get(); }
    Effects& effects() { return effects_; }
    /// The latest first.
    std::vector<std::string>& typed_lines() { return typed_lines_; }

    Instant now() const { return now_; }
    WallTime wall_time() const { return calendar_(); }
    void set_now(Instant now) { now_ = now; }

    bool is_text_mode() const { return interface_ != Interface::screen; }
    bool is_scripted() const { return interface_ == Interface::script; }

    /// With quick entry, letters at a game are text and not keys.
    bool keeps_line_open() const;

    /// What the player would get by asking for a game now.
    proto::Seek wish() const;

    /// The same, at the usual pace if the server takes no seek at the chosen one.
    proto::Seek wish_for_seek() const;

    /// Such as "5+3, King of the Hill, rated".
    std::string describe(const proto::Seek& kind) const;

    /// Keeps the time control as it is if the text is empty. Returns false, and tells the player, if it is no such
    /// thing.
    bool choose_pace(const std::string& text);

    /// Whether the open game is the player's own and under way, and is not one by correspondence, which can wait.
    bool is_playing() const;

    /// Whether "the computer" is the server's, as it is for want of an engine here.
    bool uses_servers_computer() const;

    /// Why the server's rules allow no engine, explorer or puzzle just now, whatever the position.
    std::optional<std::string> obstacle_to_help() const;

    /// Whether the event shows a game of the player's during which whatever helps them has to stop.
    bool ends_help(const proto::Notice& event) const;

    // To the player.

    const Message& message() const { return message_; }
    void say(std::string text) { message_ = {.text = std::move(text), .number = message_.number + 1}; }
    void warn(std::string text);
    void show_chat(const proto::GameCode& game, std::string line);
    /// Warns, once, if the opening book was needed and could not be read.
    void report_unread_openings() { check(openings_.take_trouble()); }
    void ring() { effects_.bell = true; }
    void confirm(std::string question, std::function<void()> on_yes, Dialog::Scope scope = Dialog::Scope::screen);

    /// Ends the program with that explanation.
    void fail(std::string message) { effects_.exit = {.failed = true, .message = std::move(message)}; }

    /// Of the connection, the inbox, every screen and the notices, the most pressing first.
    std::vector<Alert> alerts() const;

    /// How the player gives that command: by its key or, where letters are text, by its name.
    std::string way_to(std::string_view command) const;

    // To the server.

    /// Returns false, and tells the player, if the request cannot go now.
    template <class Request>
    bool send(const Request& request, ReplyHandlers<typename Request::Reply> handlers = {}, Millis delay = {}) {
        if (!check(session_.obstacle_to(Request::type))) return false;
        if (!handlers.on_refused) handlers.on_refused = [this](const proto::Error& refusal) { warn(refusal.message); };
        effects_.requests.push_back({session_.requests().add<Request>(handlers), request, delay});
        return true;
    }

    /// Passes news from the server to all that listen.
    void announce(const proto::Notice& event);
    void announce(LinkChange change);

    // To other screens.

    /// These two do what the key, or the typed line, does on the top screen.
    void press(Key key);
    void run(const std::string& line);

    /// Each of these returns false, and tells the player, if something is in the way.
    bool check(const std::optional<std::string>& obstacle);
    bool check_no_clock_runs();
    bool check_engine_is_fair();

    /// Closes the screens that do not stay behind a new one, unless the player is in a game online.
    bool make_way();

    /// Makes way, and opens a screen of that class. Its constructor gets this and the arguments.
    template <std::derived_from<Screen> Next, class... Arguments>
    void go_to(Arguments&&... arguments) {
        if (make_way()) screens_.push(std::make_unique<Next>(*this, std::forward<Arguments>(arguments)...));
    }

    /// Opens a screen of that class over the others, in place of any that is open.
    template <std::derived_from<Screen> Next, class... Arguments>
    void cover_with(Arguments&&... arguments) {
        if (const Next* open = screens_.find<Next>()) screens_.close(*open);
        screens_.push(std::make_unique<Next>(*this, std::forward<Arguments>(arguments)...));
    }

    /// These two ask first if a screen wants that.
    void leave();
    void quit();

private:
    void carry_out(const Command& command, const std::string& arguments);

    Features features_;
    Interface interface_;
    Settings settings_;
    GameOptions options_;
    VariantList variants_;
    std::function<bool(const Settings&)> has_engine_;
    std::function<WallTime()> calendar_;
    LazyBook openings_;
    Effects effects_;
    Message message_;
    std::vector<std::string> typed_lines_;
    Instant now_;
    Session session_;
    GameSwitcher games_{*this};
    Inbox inbox_{*this};
    NoticeBoard notices_{*this};
    ScreenStack screens_;
};

}  // namespace chess::client
