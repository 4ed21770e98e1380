#include "client/screens/review/editing/annotating.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "client/core/dialogs/choices.hpp"
#include "client/core/dialogs/prompt.hpp"
#include "client/core/dialogs/text_dialog.hpp"
#include "client/screens/review/review_screen.hpp"
#include "client/screens/review/review_text.hpp"
#include "common/pgn/commands.hpp"
#include "common/pgn/editing.hpp"

// A dialog closes with its screen, and a list of choices acts by a command, so neither outlives the review.

namespace chess::client {
namespace {

using CommentSlot = std::string pgn::MoveTree::Node::*;

void write_comment(ReviewScreen& screen, Review::Id id, CommentSlot slot, std::string title, const std::string& typed) {
    Review& review = screen.review();
    // All that is written in one go is undone in one go.
    const auto write = [&review, id, slot,
                        own_version = std::optional<EditedRecord::Version>()](const std::string& words) mutable {
        const auto change = [&](pgn::Record& record) {
            record.moves[id].*slot = pgn::reworded(record.moves[id].*slot, words);
        };
        if (own_version == review.edits().version()) {
            review.extend_edit(change);
        } else {
            review.edit(change);
        }
        own_version = review.edits().version();
    };
    TextDialog::OnChange on_change = write;
    if (!typed.empty()) return on_change(typed == "-" ? "" : typed);
    const std::string words = pgn::without_commands(review.tree()[id].*slot);
    Context& context = screen.context();
    if (text::decode(words).size() > TextDialog::longest)
        return context.warn(fmt::format("This comment is too long to edit: over {} characters.", TextDialog::longest));
    context.screens().show(std::make_unique<TextDialog>(context, std::move(title), words, std::move(on_change)));
}

void comment_on_move(ReviewScreen& screen, const std::string& typed) {
    const Review& review = screen.review();
    const std::string title =
        review.current() == pgn::MoveTree::root ? "Before the game" : "After " + move_text(review, review.current());
    write_comment(screen, review.current(), &pgn::MoveTree::Node::comment, title, typed);
}

/// Tells the player if the place is on the main line.
std::optional<Review::Id> variation_at(const ReviewScreen& screen) {
    const auto start = pgn::start_of_variation(screen.review().tree(), screen.review().current());
    if (!start) screen.context().warn("This is the main line. Go into a variation first.");
    return start;
}

auto commenting_on_variation(CommentSlot slot, const char* title) {
    return [slot, title](ReviewScreen& screen, const std::string& typed) {
        if (const auto start = variation_at(screen)) write_comment(screen, *start, slot, title, typed);
    };
}

bool check_is_at_a_move(const ReviewScreen& screen) {
    return screen.review().current() != pgn::MoveTree::root || screen.context().check("Go to a move first.");
}

void offer_marks(ReviewScreen& screen) {
    constexpr auto usual = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"!", "a good move"},
        {"?", "a mistake"},
        {"!!", "a brilliant move"},
        {"??", "a blunder"},
        {"!?", "an interesting move"},
        {"?!", "a dubious move"},
        {"=", "equal"},
        {"~", "unclear"},
        {"+/=", "White is a little better"},
        {"=/+", "Black is a little better"},
        {"+/-", "White is better"},
        {"-/+", "Black is better"},
        {"+-", "White is winning"},
        {"-+", "Black is winning"},
        {"none", "take all marks off"},
    });
    Context& context = screen.context();
    Menu choices;
    for (const auto& [sign, meaning] : usual)
        choices.push_back(choice_of(context, std::string(sign), std::string(meaning), fmt::format("mark {}", sign)));
    show_choices(context, "Mark " + move_text(screen.review(), screen.review().current()),
                 "Choosing a mark that it has takes that off.", std::move(choices));
}

/// By its sign, or by its number as in "$14".
std::optional<pgn::Nag> mark_named(std::string_view typed) {
    if (typed.starts_with('$')) {
        const auto number = text::to_integer<std::uint8_t>(typed.substr(1)).value_or(0);
        return number > 0 ? std::optional(pgn::Nag{number}) : std::nullopt;
    }
    const auto sign = pgn::leading_sign(typed);
    return sign && sign->text == typed ? std::optional(sign->nag) : std::nullopt;
}

void mark_move(ReviewScreen& screen, const std::string& typed) {
    if (!check_is_at_a_move(screen)) return;
    if (typed.empty()) return offer_marks(screen);
    const auto mark = mark_named(typed);
    if (!mark && typed != "none")
        return screen.context().warn(text::quoted(typed) + " is no mark. Give one such as !, ?! or +/-, or none.");
    screen.review().edit([mark, id = screen.review().current()](pgn::Record& record) {
        if (mark) return pgn::toggle_mark(record.moves[id], *mark);
        record.moves[id].nags.clear();
    });
}

/// For a change to the main line, which the server's next move would undo.
bool check_game_is_over(const ReviewScreen& screen) {
    return !screen.is_following() || screen.context().check("This game is being played, so its main line stays.");
}

void delete_from_here(ReviewScreen& screen) {
    Review& review = screen.review();
    if (!check_is_at_a_move(screen)) return;
    if (!pgn::start_of_variation(review.tree(), review.current()) && !check_game_is_over(screen)) return;
    screen.context().say(fmt::format("Deleted {} and what followed. {} undoes that.",
                                     move_text(review, review.current()), screen.context().way_to("undo")));
    review.remove_current();
}

void delete_variation(ReviewScreen& screen) {
    const auto start = variation_at(screen);
    if (!start) return;
    screen.review().go_to(*start);
    delete_from_here(screen);
}

void promote_variation(ReviewScreen& screen) {
    Review& review = screen.review();
    const auto start = variation_at(screen);
    if (!start) return;
    const bool becomes_main = !pgn::start_of_variation(review.tree(), review.tree()[*start].parent);
    if (becomes_main && !check_game_is_over(screen)) return;
    review.edit([id = *start](pgn::Record& record) { pgn::promote(record.moves, id); });
    screen.context().say(move_text(review, *start) + (becomes_main ? " is the main line now." : " has moved up."));
}

bool give_tag(ReviewScreen& screen, const std::string& name, const std::string& value) {
    const pgn::Tags& tags = screen.review().record().tags;
    if (value == tags.value_or(name, "")) return true;
    if (!screen.context().check(pgn::obstacle_to_tag(tags, name, value))) return false;
    screen.review().edit([&](pgn::Record& record) { pgn::change_tag(record, name, value); });
    screen.context().say(value.empty() ? fmt::format("The tag {} is gone.", name)
                                       : fmt::format("{} is now {}.", name, text::quoted(value)));
    return true;
}

void edit_tag(ReviewScreen& screen, const std::string& typed) {
    Context& context = screen.context();
    const std::size_t space = std::min(typed.find(' '), typed.size());
    const std::string name = typed.substr(0, space);
    if (const std::string value(text::trim(std::string_view(typed).substr(space))); !value.empty()) {
        give_tag(screen, name, value == "-" ? "" : value);
        return;
    }
    const std::string before = screen.review().record().tags.value_or(name, "");
    // The line could not hold a longer one, and Enter would then cut it.
    if (text::decode(before).size() > LineEditor::longest)
        return context.warn(fmt::format("That tag is too long to edit. To replace it, type: tag {} VALUE", name));
    context.screens().show(std::make_unique<Prompt>(
        context, text::printable(name) + ": ",
        [&screen, name](const std::string& value) { return give_tag(screen, name, value); }, before));
}

void offer_tags(ReviewScreen& screen) {
    Context& context = screen.context();
    pgn::Tags tags;
    for (const char* usual : {"White", "Black", "Result", "Event", "Site", "Date", "Round"}) tags.set(usual, "");
    for (const auto& [name, value] : screen.review().record().tags.pairs()) tags.set(name, value);
    Menu choices;
    for (const auto& [name, value] : tags.pairs()) {
        if (!pgn::obstacle_to_tag(tags, name, "")) choices.push_back(choice_of(context, name, value, "tag " + name));
    }
    const auto add = [&context](const std::string& name) {
        context.run("tag " + name);
        return true;
    };
    add_group(choices, {{"Add a tag", "", [&context, add] { ask_for_line(context, "Name of the tag: ", add); }}});
    show_choices(context, "Tags", "An empty value removes one.", std::move(choices));
}

}  // namespace

void add_annotating_commands(CommandTable& commands) {
    using Node = pgn::MoveTree::Node;
    commands.add<ReviewScreen>(
        "in review", {
                         {"comment [TEXT]", {key('C')}, "Write on this move; - removes it", comment_on_move},
                         {"preface [TEXT]",
                          {},
                          "Write before this variation",
                          commenting_on_variation(&Node::preface, "Before the variation")},
                         {"afterword [TEXT]",
                          {},
                          "Write after it",
                          commenting_on_variation(&Node::afterword, "After the variation")},
                         {"mark [SIGN]", {key('!')}, "Mark this move, or the position", mark_move},
                         {"delete", {key('D'), Key::del}, "Delete this move and what follows", delete_from_here},
                         {"delete-variation", {key('V')}, "Delete this whole variation", delete_variation},
                         {"promote", {key('U')}, "Move this variation up", promote_variation},
                         {"tags", {key('t')}, "List the tags, to edit one", offer_tags},
                         {"tag NAME [VALUE]", {}, "Set a tag; - removes it", edit_tag},
                         {"undo",
                          {key('u')},
                          "Undo your last change",
                          [](ReviewScreen& screen) {
                              screen.context().say(screen.review().undo() ? "Undone." : "There is nothing to undo.");
                          }},
                     });
}

}  // namespace chess::client
