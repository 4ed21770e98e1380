#pragma once

#include <gmock/gmock.h>

#include "client/app/features.hpp"
#include "client/core/controller.hpp"
#include "client/core/stack/render.hpp"
#include "client/lichess/lichess_link.hpp"
#include "fake_site.hpp"
#include "tests/support/lichess_json.hpp"

namespace chess::client::lichess {

namespace said = test::lichess_json;

/// The real screens over the real adapter. The test plays the site.
class SiteFixture : public testing::Test, private Transport::Listener {
protected:
    using Call = FakeSite::Call;

    SiteFixture() {
        link_.connect({});
        site_.advance({});
    }

    /// Answers all that a new connection asks.
    void welcome(const std::string& games = "") {
        site_.take("GET /api/account").reply(said::account);
        site_.take("GET /api/account/playing").reply(said::playing(games));
        events_ = &site_.take("GET /api/stream/event");
        events_->send("\n");
    }

    /// A game begins. Returns its stream.
    const Call& start(const said::FullGame& game = {}) {
        events_->send(said::game_event("gameStart", said::listed(game.id)));
        const Call& stream = site_.take("GET /api/board/game/stream/" + game.id);
        stream.send(game.line());
        return stream;
    }

    /// Lets time pass, with these streams kept alive.
    void wait(std::chrono::seconds span, const std::vector<const Call*>& streams = {}) {
        for (; span.count() > 0; --span) {
            site_.advance(std::chrono::seconds(1));
            events_->send("\n");
            for (const Call* stream : streams) stream->send("\n");
        }
    }

    void type(const std::string& line) { give(TypedLine{line}); }
    void give(const Input& input) {
        carry_out(controller_.on_input(input, site_.now()));
        site_.advance({});
    }

    const Context& context() { return controller_.at(site_.now()); }
    std::string screen() { return render(context(), {100, 30}, {}).text(); }
    std::string message() { return context().message().text; }

    const OpenGame& game() {
        const OpenGame* open = context().screens().open_game();
        if (open == nullptr) throw std::logic_error("no game is open on:\n" + screen());
        return *open;
    }

    FakeSite site_;
    const Call* events_ = nullptr;
    std::vector<Ending> endings_;
    std::vector<std::string> remarks_;
    std::optional<SaveFile> saved_;

private:
    void on_connected(const std::optional<PeerCertificate>& /*none*/) override {
        resume([](Context& shared) { shared.session().on_connected(); });
    }
    void on_notice(const proto::DecodedNotice& notice) override {
        carry_out(controller_.on_notice(notice, site_.now()));
    }
    void on_disconnected(LinkFailure /*failure*/) override { FAIL() << "the link has a handler of its own for that"; }

    void on_ending(const Ending& ending) {
        endings_.push_back(ending);
        if (ending.cause == Ending::Cause::lost)
            resume([&](Context& shared) { shared.session().on_disconnected(ending.sentence); });
    }

    void resume(const std::function<void(Context&)>& handler) {
        controller_.at(site_.now());
        carry_out(controller_.resume(handler));
    }

    void carry_out(const Effects& effects) {
        for (const Outgoing& outgoing : effects.requests) {
            const auto send = [this, line = proto::encode(outgoing.request, outgoing.id)] { link_.send(line); };
            delayed_.push_back(site_.after(outgoing.delay, send));
        }
        if (effects.reconnect_after) link_.connect(*effects.reconnect_after);
        if (effects.save) saved_ = effects.save;
    }

    Controller controller_{all_features(), {.session = {.server = "mock", .abilities = LichessLink::abilities()}}};
    std::vector<Handle> delayed_;
    LichessLink link_{site_,
                      *this,
                      {[this](const std::string& sentence) { remarks_.push_back(sentence); },
                       [this](const Ending& ending) { on_ending(ending); }}};
};

}  // namespace chess::client::lichess
