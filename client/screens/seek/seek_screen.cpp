#include "client/screens/seek/seek_screen.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/widgets/title_page.hpp"

namespace chess::client {

namespace {

/// The seek stands for just as long as this screen is open, so there is none that nothing shows.
class SeekScreen final : public Screen {
public:
    SeekScreen(Context& context, proto::Seek seek) : Screen(context), seek_(std::move(seek)) {
        if (context.session().is_online()) place();
    }

    Frame draw(Canvas& canvas, const Appearance& look) const override {
        const auto [body, footer] = draw_title_page(canvas, "Terminal Chess", context().session().greeting(), 9, look);
        const int middle = body.height / 2 - 2;
        canvas.write(body.row(middle), {{"Looking for an opponent...", strong}}, Align::center);
        canvas.write(body.row(middle + 1), {{context().describe(seek_), {}}}, Align::center);
        canvas.write(
            body.row(middle + 3),
            {{seek_.rated ? "Close ratings first, then wider." : "The next to ask for this plays you.", faint}},
            Align::center);
        return {footer, canvas.bounds()};
    }

    KeyHints hints() const override { return {{Key::escape, "cancel"}}; }
    std::vector<std::string> describe() const override {
        return {fmt::format("{}: {}.", reminder(), context().describe(seek_))};
    }
    std::string reminder() const override { return "Looking for an opponent"; }

    std::vector<Alert> alerts() const override {
        if (!is_showing() || !bot_offered_from_ || context().now() < *bot_offered_from_) return {};
        const std::string computer = context().uses_servers_computer() ? "the computer" : "the computer offline";
        return {
            {fmt::format("Nobody yet. {} plays {}.", context().way_to("bot"), bot_ ? tagged_name(*bot_) : computer)}};
    }

    std::optional<Instant> next_tick() const override {
        return bot_offered_from_ > context().now() ? bot_offered_from_ : std::nullopt;
    }

    void on_link(LinkChange change) override {
        // A seek ends with its connection. It is made again, unless it was taken meanwhile and that game is opening.
        if (change != LinkChange::caught_up || context().games().mine().timed_game_under_way()) return;
        if (!context().check(context().variants().obstacle_to(seek_.variant))) return context().screens().close(*this);
        place();
    }

    void on_closed() override {
        if (context().session().is_online()) context().send(proto::CancelSeek{});
    }

    bool is_seeking() const override { return true; }

    void play_bot() const {
        if (!bot_) return context().run("computer");
        context().games().challenge({.name = bot_->name, .kind = {seek_.clock, seek_.variant}});
    }

private:
    void place() {
        const auto on_ok = [this](const proto::SeekReply& reply) {
            if (seek_.days) return;  // No engine plays by correspondence.
            bot_offered_from_ = context().now() + std::chrono::seconds(10);
            bot_ = reply.bot;
        };
        const auto on_refused = [this](const proto::Error& refusal) {
            context().screens().close(*this);
            context().warn(refusal.message);
        };
        context().send(seek_, {life_.guard(on_ok), life_.guard(on_refused)});
    }

    proto::Seek seek_;
    std::optional<Instant> bot_offered_from_;
    std::optional<proto::PlayerInfo> bot_;  ///< Without one, it is the computer that is offered.
    LifeSign life_;
};

void seek_opponent(Context& context, const std::string& pace) {
    const Session& session = context.session();
    if (!context.choose_pace(pace)) return;
    if (session.is_offline()) return context.run("computer");
    if (!context.check(context.variants().obstacle_to(context.options().variant))) return;
    const proto::Seek seek = pace.empty() ? context.wish_for_seek() : context.wish();
    if (!context.check(session.abilities().seeks.objection_to(seek.clock, seek.days))) return;
    // While the server is only away, the seek waits for it.
    const bool is_hopeless = session.kind() == ServerKind::none || session.link() == Link::logged_out;
    if ((is_hopeless && !context.check(session.obstacle_to(proto::Seek::type))) || !context.make_way()) return;
    context.options().last_used_pace = context.options().pace;
    context.screens().push(std::make_unique<SeekScreen>(context, seek));
}

void seek_same_kind(Screen& screen) {
    Context& context = screen.context();
    context.options().pace = screen.open_game()->game().time_control();
    context.options().days = screen.open_game()->game().state().days;
    context.options().variant = screen.open_game()->game().state().variant;
    seek_opponent(context, "");
}

}  // namespace

void add_seek(Features& features) {
    features.commands.add_everywhere({{"play [5+3]", {key('p')}, "Look for an opponent", seek_opponent}});
    features.commands.add<Screen>(
        "after a game of yours", {{"", {key('p')}, "The same kind of game with someone new", seek_same_kind}},
        [](const Screen& screen) { return screen.open_game() != nullptr && screen.open_game()->may_offer_rematch(); });
    features.commands.add<SeekScreen>("while you wait for an opponent",
                                      {{"bot", {key('b')}, "Stop waiting, and play an engine", &SeekScreen::play_bot}});
}

}  // namespace chess::client
