// What a server sends, through the client's codec, controller and both views. A line that is no message is typed.

#include <chrono>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "client/app/features.hpp"
#include "client/core/controller.hpp"
#include "client/core/narrator.hpp"
#include "client/core/stack/render.hpp"
#include "tests/fuzz/target.hpp"

namespace chess::fuzz {

namespace {

using namespace client;

class Listener {
public:
    Listener() {
        take(controller_.resume([](Context& context) { context.session().on_connected(); }));
    }

    void hear(std::string_view line) {
        now_ += Millis(300);
        if (auto decoded = proto::decode_notice(line); decoded && decoded->notice) {
            // Ids cannot be guessed by chance, so a reply goes to the oldest request.
            if (decoded->id && !unanswered_.empty()) {
                decoded->id = unanswered_.front();
                unanswered_.pop_front();
            }
            take(controller_.on_notice(*decoded, now_));
        } else if (!line.starts_with('{')) {
            for (const char c : line.substr(0, 24))
                take(controller_.on_input(key(static_cast<unsigned char>(c)), now_));
            take(controller_.on_input(Key::enter, now_));
        }
        for (const std::string& said : narrator_.narrate(controller_.context())) require_printable(said);
    }

    void look(Size size) const {
        const std::string screen = render(controller_.context(), size, {}).text();
        for (const std::string_view row : text::split(screen, "\n")) require_printable(row);
    }

private:
    static void require_printable(std::string_view shown) {
        require(text::printable(shown) == shown, "nothing from a server can steer the terminal");
    }

    void take(const Effects& effects) {
        for (const Outgoing& outgoing : effects.requests) {
            unanswered_.push_back(outgoing.id);
            if (std::holds_alternative<proto::Ping>(outgoing.request) && !std::exchange(has_settled_, true)) {
                unanswered_.pop_back();
                take(controller_.on_notice({.id = outgoing.id, .notice = proto::Ok{}}, now_));
            }
        }
        if (effects.exit) require_printable(effects.exit->message);
    }

    Instant now_ = Instant() + std::chrono::hours(1);
    Controller controller_{
        all_features(),
        {.session = {.server = "club:6464", .identity = {.name = "alice"}}, .destination = proto::Seek{}}};
    Narrator narrator_;
    std::deque<std::int64_t> unanswered_;
    bool has_settled_ = false;  ///< The ping that follows a greeting is answered here, as no seed has its reply.
};

}  // namespace

void try_input(std::string_view input) {
    Listener listener;
    for (const std::string_view line : text::split(input, "\n")) listener.hear(line);
    listener.look({20 + static_cast<int>(input.size() % 101), 10 + static_cast<int>(input.size() % 31)});
}

}  // namespace chess::fuzz
