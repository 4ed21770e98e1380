#include "client/model/menu.hpp"

namespace chess::client {

std::vector<MenuItem> home_menu(const Model& model) {
    using Id = MenuItem::Id;
    return {
        {Id::play, "Play now", describe({.variant = model.variant})},
        {Id::create, "Create a game", "get a code for a friend"},
        {Id::join, "Join by code"},
        {Id::watch, "Watch by code"},
        {.id = Id::variant,
         .label = "Variant",
         .detail = text::capitalized(name_of(model.variant)),
         .adjustable = true,
         .starts_group = true},
        {.id = Id::seat,
         .label = "Colour, if you create",
         .detail = text::capitalized(name_of(model.seat)),
         .adjustable = true},
        {.id = Id::quit, .label = "Quit", .starts_group = true},
    };
}

std::string describe(const proto::Seek& kind) {
    return text::capitalized(name_of(kind.variant));
}

}  // namespace chess::client
