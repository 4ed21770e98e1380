#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/model/evaluation.hpp"
#include "client/model/games/open_game.hpp"
#include "client/widgets/footer.hpp"

namespace chess::client {

class Context;

/// What has become of the connection.
enum class LinkChange : std::uint8_t {
    lost,
    login_required,  ///< It is back, at a server that takes no guests.
    welcomed,
    caught_up,  ///< Every game that the server had to tell of after hello has come.
};

/// Something that the player should know for as long as it lasts.
struct Alert {
    std::string text;          ///< It may have several lines.
    std::string topic = text;  ///< Text mode says each once, so a countdown's topic leaves the seconds out.
};

/// The places that a screen has left for what every screen has.
struct Frame {
    Footer footer;
    Rect dialog_area;
    std::optional<proto::GameCode> shows_chat_of;
    bool is_public = false;  ///< A room is looking, so what is meant for the player waits.
};

/// One screen, with the state that only it needs. The top one of the stack is drawn and takes input, and all of them
/// hear from the server. Its keys and commands are rows in the `CommandTable`. Only `draw` and `hints` must be given.
class Screen {
public:
    /// What closes it, besides the player's leaving it.
    enum class Lifetime : std::uint8_t {
        until_replaced,  ///< Going anywhere else
        behind_replays,  ///< Going anywhere but to a finished game
        behind_games,    ///< Going anywhere but to a game
        until_left,      ///< Nothing
    };
    enum class Leaving : std::uint8_t { screen, program };

    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    Context& context() const { return context_; }

    // The view. It changes nothing.

    virtual Frame draw(Canvas& canvas, const Appearance& look) const = 0;
    virtual KeyHints hints() const = 0;

    /// For text mode, which says each line when it differs from the one that was last in its place.
    virtual std::vector<std::string> describe() const { return {}; }

    // These four are asked of covered screens too.

    /// The most pressing first.
    virtual std::vector<Alert> alerts() const { return {}; }

    /// A few words for a corner of the screen that covers this one.
    virtual std::string reminder() const { return ""; }

    /// When it will next look different by itself.
    virtual std::optional<Instant> next_tick() const { return std::nullopt; }

    /// For text mode: what has happened since the last call.
    virtual std::vector<std::string> take_news() { return {}; }

    // The controller.

    /// By default the wheel stands for Up and Down.
    virtual void on_pointer(const Pointer& pointer);

    /// A line that is no command.
    virtual void on_typed(const std::string& line);
    virtual void on_event(const proto::Notice& /*event*/) {}
    virtual void on_link(LinkChange /*change*/) {}

    /// It has come to the top, or has been covered.
    virtual void on_shown(bool /*shown*/) {}
    virtual void on_closed() {}

    /// The time that some screen gave as its `next_tick` has come.
    virtual void on_tick() {}

    /// What an engine should look at. The program keeps one on the top screen's query, and on no other.
    virtual std::optional<EngineQuery> query() const { return std::nullopt; }
    virtual void on_evaluation(const Evaluation& /*evaluation*/, bool /*is_final*/) {}
    virtual void on_engine_failure() {}

    // Leaving.

    /// Such a screen is never closed without a yes. Going elsewhere leaves it behind, to come back to.
    virtual bool has_unsaved_work() const { return false; }
    virtual Lifetime lifetime() const { return has_unsaved_work() ? Lifetime::until_left : Lifetime::until_replaced; }

    /// Empty if there is nothing to ask.
    virtual std::string question_before(Leaving /*leaving*/) const { return ""; }

    // What the rest of the client needs to know.

    virtual const OpenGame* open_game() const { return nullptr; }

    /// The one on the board, or in the highlighted row.
    virtual std::optional<proto::GameCode> chosen_game() const { return std::nullopt; }

    /// If so, any game that starts is opened.
    virtual bool is_seeking() const { return false; }

    /// If so, a script's next line waits.
    virtual bool is_busy() const { return false; }

protected:
    explicit Screen(Context& context) : context_(context) {}

    bool is_showing() const;

private:
    Context& context_;
};

}  // namespace chess::client
