#include "client/screens/pgn_text/pgn_text_screen.hpp"

#include <string>

#include "client/core/online/game_link.hpp"
#include "client/core/stack/text_screen.hpp"

namespace chess::client {
namespace {

void show_pgn(const Screen& screen) {
    Context& context = screen.context();
    const proto::GameCode game = screen.chosen_game().value_or(proto::GameCode());
    context.send(proto::GetPgn{game}, {[&context, game](const proto::PgnReply& reply) {
                     const auto link = link_to(game, context.session().invite().value_or(proto::Invite()));
                     show_text(context, reply.pgn, link ? "To download it: " + *link : "");
                 }});
}

}  // namespace

void add_pgn_text(Features& features) {
    features.commands.add<Screen>("at a board, or on a game in a list",
                                  {{"pgn", {key('S')}, "Show this game as PGN, to copy", show_pgn}},
                                  [](const Screen& screen) { return screen.chosen_game().has_value(); });
}

}  // namespace chess::client
