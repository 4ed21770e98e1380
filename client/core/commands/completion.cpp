#include "client/core/commands/completion.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/chess/legality.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {
namespace {

/// A move's text without what a player may leave out.
std::string bare(std::string_view move) {
    std::string letters = text::lowercase(move);
    std::erase_if(letters, [](char c) { return std::string_view("x-=+# ").find(c) != std::string_view::npos; });
    std::ranges::replace(letters, '0', 'o');
    return letters;
}

std::vector<std::string> commands_after(const Context& context, const std::string& typed) {
    std::vector<std::string> commands;
    for (const Command* command : context.features().commands.on(context.screens().top())) {
        if (!command->usage.empty()) commands.emplace_back(command->name());
    }
    for (const SettingField& field : setting_fields()) {
        const std::string setter = fmt::format("set {} ", field.key);
        if (typed.starts_with("set ") && !typed.starts_with(setter)) commands.push_back(setter);
        for (const std::string& choice : field.choices) {
            if (typed.starts_with(setter)) commands.push_back(setter + choice);
        }
    }
    for (const std::string lead : {"variant ", "rules "}) {
        if (!typed.starts_with(lead)) continue;
        for (const Variant* variant : context.variants().all()) commands.push_back(lead + std::string(variant->name()));
    }
    std::erase_if(commands, [&](const std::string& command) { return !command.starts_with(typed); });
    return commands;
}

}  // namespace

std::vector<std::string> completions(const Context& context, const std::string& typed) {
    std::vector<std::string> found = commands_after(context, text::lowercase(typed));
    if (const OpenGame* open = context.screens().top().open_game();
        open != nullptr && open->may_move() && !bare(typed).empty()) {
        const Position& position = open->game().game().position();
        for (const Move move : legal_moves(position)) {
            // A pawn's drop may be typed with its letter, which SAN leaves out.
            const bool in_full = move.dropped() && !typed.starts_with('@');
            std::string written = in_full ? to_uci(move, position.variant()) : to_san(position, move);
            if (bare(written).starts_with(bare(typed))) found.push_back(std::move(written));
        }
    }
    std::ranges::sort(found);
    return found;
}

bool can_mean_nothing_else(const Position& position, const std::string& typed) {
    const MoveResult meant = read_move(position, typed);
    const std::string start = bare(typed);
    const auto goes_on = [&](const std::string& written) {
        return bare(written).starts_with(start) && bare(written) != start;
    };
    return meant && std::ranges::none_of(legal_moves(position), [&](Move other) {
               return other != *meant &&
                      (goes_on(to_san(position, other)) || goes_on(to_uci(other, position.variant())));
           });
}

}  // namespace chess::client
