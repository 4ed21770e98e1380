#include <csignal>
#include <iostream>

#include "client/engine/bot.hpp"
#include "client/model/wording/time_text.hpp"
#include "client/saved_state/certificate_check.hpp"
#include "client/saved_state/identity_file.hpp"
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
        loop_.watch_signals({SIGINT, SIGTERM}, [this](int /*signal*/) { loop_.stop(); });
        if (const EngineCommand* command = options_.config.roster.for_standard_chess()) {
            try_engine(*command);
        } else {
            start(BuiltInEngine::name);
        }
        loop_.run();
        if (failure_) throw std::runtime_error(*failure_);
    }

private:
    void try_engine(const EngineCommand& command) {
        trial_.emplace(loop_, command, UciEngine::Timeouts())
            .identify([this](const Result<EngineTraits, std::string>& traits) {
                if (!traits) return on_finished(traits.error());
                options_.policy.plays_chess960 = traits->has_option("UCI_Chess960");
                if (options_.policy.seeks.front().variant == Variant::chess960 && !options_.policy.plays_chess960)
                    return on_finished(traits->name() + " does not play Chess960");
                loop_.post([this, name = traits->name()] {
                    trial_.reset();
                    start(name);
                });
            });
    }

    void start(std::string_view engines_name) {
        Identity& identity = options_.config.identity;
        if (identity.name.empty())
            identity.name = text::encode(text::decode(engines_name).substr(0, proto::longest_name));
        if (const auto folder = state_folder())
            identity = file_.emplace(IdentityFile::claim(*folder / "bots", options_.config.server.key(), identity.name))
                           .identity();
        bot_.emplace(loop_, options_.config, options_.policy, static_cast<Bot::Host&>(*this));
    }

    bool accepts(const PeerCertificate& certificate) override {
        const CertificateCheck check = check_certificate(options_.config.server, certificate);
        if (!check.accepted) on_finished(check.message);
        if (check.accepted && !check.message.empty()) report(check.message);
        return check.accepted;
    }

    void keep(const Identity& identity) override {
        if (file_) file_->save(identity);
    }

    void report(const std::string& line) override { std::cout << text::printable(line) << '\n' << std::flush; }

    void on_finished(const std::optional<std::string>& failure) override {
        failure_ = failure;
        loop_.stop();
    }

    BotOptions options_;
    ClientLoop loop_;
    std::optional<UciEngine> trial_;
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
