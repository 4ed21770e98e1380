#include <csignal>
#include <iostream>

#include "client/engine/bot.hpp"
#include "client/model/time_text.hpp"
#include "client/profile/identity_file.hpp"
#include "client/profile/vetting.hpp"
#include "common/base/environment.hpp"
#include "options.hpp"

namespace chess::client {
namespace {

/// Gives a bot its memory, its log and its end.
class BotProgram final : private Bot::Host {
public:
    explicit BotProgram(BotOptions options) : options_(std::move(options)) {}

    void run() {
        std::signal(SIGPIPE, SIG_IGN);
        reactor_.watch_signals({SIGINT, SIGTERM}, [this](int /*signal*/) { reactor_.stop(); });
        auto trial = std::make_unique<Engine>(reactor_, options_.plan.engine, Engine::Patience());
        trial->introduce([&](const Result<EngineTraits, std::string>& traits) {
            if (!traits) return on_finished(traits.error());
            reactor_.post([&, known = *traits] {
                trial.reset();
                start(known);
            });
        });
        reactor_.run();
        if (failure_) throw std::runtime_error(*failure_);
    }

private:
    void start(const EngineTraits& traits) {
        Identity& identity = options_.plan.identity;
        if (identity.name.empty())
            identity.name = text::encode(text::decode(traits.name()).substr(0, proto::longest_name));
        options_.habits.plays_chess960 = traits.has_option("UCI_Chess960");
        if (options_.habits.seeks.front().variant == Variant::chess960 && !options_.habits.plays_chess960)
            return on_finished(traits.name() + " does not play Chess960");
        if (const auto folder = state_folder())
            identity = file_.emplace(IdentityFile::claim(*folder / "bots", options_.plan.server.key(), identity.name))
                           .identity();
        bot_.emplace(reactor_, options_.plan, options_.habits, static_cast<Bot::Host&>(*this));
    }

    bool accepts(const PeerCertificate& certificate) override {
        const Vetting vetting = vet(options_.plan.server, certificate);
        if (!vetting.accepted) on_finished(vetting.message);
        if (vetting.accepted && !vetting.message.empty()) report(vetting.message);
        return vetting.accepted;
    }

    void keep(const Identity& identity) override {
        if (file_) file_->save(identity);
    }

    void report(const std::string& line) override { std::cout << text::printable(line) << '\n' << std::flush; }

    void on_finished(const std::optional<std::string>& failure) override {
        failure_ = failure;
        reactor_.stop();
    }

    BotOptions options_;
    Reactor reactor_;
    std::optional<IdentityFile> file_;
    std::optional<Bot> bot_;
    std::optional<std::string> failure_;
};

}  // namespace

}  // namespace chess::client

int main(int argc, char** argv) {
    return chess::cli::run_program("chess-bot", [&] {
        if (const auto options = chess::client::read_bot_options(argc, argv)) chess::client::BotProgram(*options).run();
        return chess::cli::exit_success;
    });
}
