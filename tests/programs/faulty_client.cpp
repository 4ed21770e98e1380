// The real client, except that it throws when it is about to draw a board. For testing how that ends.
#include "client/app/frontends/screen_frontend.hpp"
#include "client/app/local_client.hpp"
#include "common/cli/command_line.hpp"

namespace chess::client {
namespace {

class FaultyFrontend final : public ScreenFrontend {
public:
    FaultyFrontend() : ScreenFrontend(false) {}

    std::optional<Instant> show(const Context& context) override {
        if (context.screens().open_game() != nullptr) throw std::runtime_error("a made-up fault");
        return ScreenFrontend::show(context);
    }
};

}  // namespace
}  // namespace chess::client

int main(int argc, char** argv) {
    using namespace chess::client;
    return chess::cli::run_program("faulty-client", [&] {
        LocalClient client(read_options(argc, argv, {}).value(), SavedState(SettingsFile(std::nullopt)));
        return client.run([] { return std::make_unique<FaultyFrontend>(); });
    });
}
