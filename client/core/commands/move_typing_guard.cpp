#include "client/core/commands/move_typing_guard.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "client/core/commands/command_prompt.hpp"
#include "client/core/stack/board_screen.hpp"
#include "common/notation/move_pattern.hpp"

namespace chess::client {

namespace {

/// Of what follows the "c" that opened the chat.
bool is_rest_of_a_move(const std::string& line, const Position& position) {
    if (text::lowercase(line).starts_with("astl")) return true;
    return line.find_first_of("12345678xXbd-") == 0 &&
           !read_patterns("c" + line, position.piece_set(), position.turn()).patterns.empty();
}

/// Whether the last key, though it has a command, goes on with a piece's name.
bool spells_a_piece(const std::string& keys) {
    return keys == "pa" || keys.ends_with("kni") || keys.ends_with("bi");
}

bool is_house_letter(char32_t character, const Position& position) {
    const auto kind = character < U'\x80' ? Kind::parse(static_cast<char>(character)) : std::nullopt;
    return kind && position.piece_set().find(*kind, Color::white) != nullptr &&
           orthodox_pieces().find(*kind, Color::white) == nullptr;
}

/// Null if the key has none there, or is more likely a part of a move.
const Command* command_meant(const Context& context, const BoardScreen& board, Key key) {
    const Command* command = context.features().commands.find(board, key);
    const char32_t character = character_of(key).value_or(U' ');
    if (command == nullptr) return nullptr;
    const bool is_house_capital =
        character >= U'A' && character <= U'Z' && is_house_letter(character, board.shown_position());
    if (is_house_capital && board.open_game() != nullptr && board.open_game()->is_playing()) return nullptr;
    // A part of a move stays one, whatever it does on other screens.
    const bool is_part_of_move =
        std::u32string_view(U"012345678-ixKQRBNOP").find(character) != std::u32string_view::npos;
    return (is_part_of_move || is_house_capital) && !command->applies_to(board) ? nullptr : command;
}

}  // namespace

bool MoveTypingGuard::take(Context& context, Key key) {
    const auto* board = dynamic_cast<const BoardScreen*>(&context.screens().top());
    const Dialog* dialog = context.screens().dialog();
    const bool is_stale = context.now() - std::exchange(last_at_, context.now()) > std::chrono::seconds(2);
    if (board == nullptr || (dialog == nullptr && is_stale)) letters_.clear();
    if (board == nullptr || (dialog != nullptr && letters_.empty())) return false;

    if (const auto* chat = dynamic_cast<const Prompt*>(dialog)) {
        if (key == Key::enter && is_rest_of_a_move(chat->typed(), board->shown_position()))
            return take_over(context, chat->typed(), true);
        if (key == Key::enter || key == Key::escape) letters_.clear();
        return false;
    }
    const char32_t character = character_of(key).value_or(U' ');
    const std::string typed = text::encode({&character, 1});
    const Command* command = command_meant(context, *board, key);
    const bool is_a_key =
        dialog != nullptr ? typed.find_first_of("yYnN") == 0 : command != nullptr && !spells_a_piece(letters_ + typed);
    if (!is_a_key && (text::is_letter_or_digit(character) || character == '-' || character == '@'))
        return take_over(context, typed, false);

    constexpr std::size_t longest_start = 3;  // As in "nbd2".
    const bool may_begin_move =
        typed.find_first_of("abcdefghknopqr") == 0 || is_house_letter(character, board->shown_position());
    if (dialog != nullptr || !may_begin_move) {
        letters_.clear();
    } else {
        letters_ = letters_.substr(letters_.size() == longest_start ? 1 : 0) + typed;
    }
    return false;
}

bool MoveTypingGuard::take_over(Context& context, const std::string& rest, bool was_entered) {
    const std::string letters = std::exchange(letters_, {});
    if (std::ranges::count(letters, 'f') % 2 == 1) context.run("flip");
    auto prompt = std::make_unique<CommandPrompt>(context, letters + rest);
    if (was_entered) {
        context.say(fmt::format("Enter plays this. To chat it, type :say {}", rest));
    } else {
        prompt->want_second_enter();
    }
    context.screens().show(std::move(prompt));
    return true;
}

}  // namespace chess::client
