#include "client/controller/commands.hpp"

#include "client/controller/mode.hpp"
#include "client/controller/mover.hpp"

namespace chess::client {

void run_command(Context& context, const std::string& line) {
    if (const auto action = action_named(text::lowercase(line))) {
        screen_mode(context)->on_action(*action);
    } else if (auto& table = context.model().table) {
        Mover(context, *table).type(line);
    } else {
        context.warn(text::quoted(line) + " is not a command. Type help to list them.");
    }
}

}  // namespace chess::client
