#include "server/domain/tournaments/director.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace chess::server::tournaments {
namespace {

template <class... Kinds>
bool is_one_of(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

}  // namespace

Ruling Director::decide(const Command& command, const Context& context) const {
    if (tournament_.is_finished() && !is_one_of<SetResult, Publish>(command)) {
        if (is_one_of<Wake, TakePairing>(command)) return Changes{};
        return refuse("That tournament is over.");
    }
    if (context.is_pairing && holds_still_to_pair() && !is_one_of<Wake, TakePairing, Publish>(command))
        return Refusal{ErrorCode::unavailable, "The next round is being paired. Try again in a moment."};
    return std::visit([&](const auto& specific) { return this->on(specific, context); }, command);
}

Ruling Director::grant_bye(const Entrant& /*entrant*/, const AskBye& /*wish*/) const {
    return refuse("Only a Swiss has byes to ask for. You can pause instead.");
}

Ruling Director::on(const Enter& command, const Context& context) const {
    const Entry& entry = command.entry;
    if (const Entrant* known = entry.player ? tournament_.find(entry.player->id) : nullptr)
        return on(SetAttendance{known->number}, context);
    if (!entry.player && !tournament_.terms().over_the_board)
        return Refusal{ErrorCode::no_such_player, "There is no account called " + text::quoted(entry.name()) + "."};
    if (entry.player && !entry.player->account && tournament_.terms().rated)
        return Refusal{ErrorCode::login_required, "A rated tournament is for accounts. Register, or log in."};
    const auto& entrants = tournament_.entrants();
    const auto has_that_name = [name = text::folded(entry.name())](const Entrant& one) {
        return text::folded(one.real_name.value_or("")) == name;
    };
    if (const auto same = entry.player ? entrants.end() : std::ranges::find_if(entrants, has_that_name);
        same != entrants.end()) {
        if (same->is_present())
            return Refusal{ErrorCode::name_taken, text::quoted(entry.name()) + " has been entered already."};
        return on(SetAttendance{same->number}, context);
    }
    // Those who have left again keep their numbers, so they have a bound of their own.
    if (std::ssize(entrants) / 4 >= most_entrants()) return refuse("That tournament takes no more entries.");
    const auto number = static_cast<EntrantNumber>(entrants.size() + 1);
    return admit_with(Entered{entry}, number);
}

Ruling Director::on(const SetAttendance& command, const Context& /*context*/) const {
    const auto entrant = entrant_for(command.who);
    if (!entrant) return entrant.error();
    if ((*entrant)->attendance == command.attendance) return Changes{};
    const AttendanceChanged change{(*entrant)->number, command.attendance};
    if (command.attendance == Attendance::withdrawn) return Changes{change};
    return admit_with(change, change.entrant);
}

Ruling Director::admit_with(Change first, EntrantNumber entrant) const {
    const Entrant* known = tournament_.find(entrant);
    if ((known == nullptr || !known->takes_part()) && tournament_.count_taking_part() >= most_entrants())
        return refuse(fmt::format("That tournament is full: it takes {} players.", most_entrants()));
    Ruling ruling = admit(entrant);
    if (!ruling.refusal) ruling.changes.insert(ruling.changes.begin(), std::move(first));
    return ruling;
}

Ruling Director::on(const AskBye& command, const Context& /*context*/) const {
    const auto entrant = entrant_for(command.who);
    return entrant ? grant_bye(**entrant, command) : entrant.error();
}

Ruling Director::on(const PairByHand& command, const Context& /*context*/) const {
    const Seating& board = command.board;
    if (board.black == board.white) return refuse("Nobody can play against themselves.");
    for (const EntrantNumber number : {board.white, board.black.value_or(board.white)}) {
        const auto entrant = entrant_for(number);
        if (!entrant) return entrant.error();
        if (!(*entrant)->is_present()) return refuse((*entrant)->name() + " is away. Bring them back first.");
    }
    return pair_by_hand(board);
}

Ruling Director::on(const SetResult& command, const Context& /*context*/) const {
    const Board* board = tournament_.find(command.board);
    if (board == nullptr) {
        return refuse(
            fmt::format("Round {} has not begun, or has no board {}.", command.board.round, command.board.board));
    }
    if (!board->black) return refuse("That board is a bye, which has no result.");
    Changes changes;
    if (board->result != command.result) score(command.board, {command.result, board->berserk}, changes);
    return changes;
}

Ruling Director::on(const Publish& command, const Context& /*context*/) const {
    return tournament_.is_published() == command.published ? Changes{} : Changes{Published{command.published}};
}

Ruling Director::on(const Wake& /*command*/, const Context& context) const {
    if (!context.endings.empty()) {
        Changes changes;
        for (const auto& [board, ending] : context.endings) score(board, ending, changes);
        return changes;
    }
    const auto due = next_due(context);
    return due && *due <= context.now ? do_what_is_due(context) : Changes{};
}

Result<const Entrant*, Refusal> Director::entrant_for(const Who& who) const {
    const Entrant* entrant = std::visit([this](const auto& key) { return tournament_.find(key); }, who);
    if (entrant != nullptr) return entrant;
    if (const auto* number = std::get_if<EntrantNumber>(&who))
        return Refusal{ErrorCode::no_such_player, fmt::format("That tournament has no entrant number {}.", *number)};
    return Refusal{ErrorCode::not_a_player, "You have not entered that tournament."};
}

void Director::score(BoardNumber number, const GameEnding& ending, Changes& changes) const {
    changes.emplace_back(Scored{number.round, number.board, ending.result, ending.berserk});
    if (tournament_.is_finished()) return;
    const Board& before = tournament_.board(number);
    Board after = before;
    after.result = ending.result;
    for (const EntrantNumber seated : {before.white, before.black.value_or(before.white)}) {
        const Entrant& entrant = tournament_.entrant(seated);
        const bool did_forfeit = before.result_for(seated) == proto::RoundResult::forfeit_loss;
        const bool forfeits = after.result_for(seated) == proto::RoundResult::forfeit_loss;
        if (entrant.boards.back() != number || forfeits == did_forfeit) continue;
        if (forfeits && entrant.is_present()) changes.emplace_back(AttendanceChanged{seated, Attendance::no_show});
        if (!forfeits && entrant.attendance == Attendance::no_show) changes.emplace_back(AttendanceChanged{seated});
    }
}

}  // namespace chess::server::tournaments
