#include "client/screens/club/renaming.hpp"

#include <fmt/format.h>

#include "client/core/dialogs/prompt.hpp"
#include "client/screens/club/members_screen.hpp"

namespace chess::client {
namespace {

bool send_new_name(Context& context, const proto::RenameMember& request) {
    auto handlers = saying(context, fmt::format("{} is now {}.", request.name, request.new_name.value_or("")));
    handlers.on_refused = [&context, request](const proto::Error& refusal) {
        if (refusal.code != proto::ErrorCode::name_taken || request.allow_look_alike)
            return context.warn(refusal.message);
        context.confirm(refusal.message + " Allow it?", [&context, request] {
            send_new_name(context, {.name = request.name, .new_name = request.new_name, .allow_look_alike = true});
        });
    };
    return context.send(request, handlers);
}

}  // namespace

void rename_account(Context& context, const std::string& name) {
    ask_for_line(context, fmt::format("New account name for {}: ", name), [&context, name](const std::string& typed) {
        return send_new_name(context, {.name = name, .new_name = typed});
    });
}

void change_real_name(Context& context, const std::string& name) {
    ask_for_line(context, fmt::format("Real name of {}, or none: ", name), [&context, name](const std::string& typed) {
        const bool is_none = typed == "none";
        return context.send(
            proto::RenameMember{.name = name, .real_name = is_none ? "" : typed},
            saying(context, is_none ? name + " has no real name now." : fmt::format("{} is {}.", name, typed)));
    });
}

}  // namespace chess::client
