#include "client/controller/study_mode.hpp"

#include "client/controller/offline.hpp"
#include "common/notation/typed_move.hpp"
#include "common/pgn/reader.hpp"

namespace chess::client {

namespace {

/// An unfinished offline game on the board. Its time runs only while it is watched, which it is not behind a study.
std::optional<proto::GameCode> game_with_own_clock(const Model& model) {
    const bool is_one = model.is_offline() && model.table && !model.table->game().is_finished();
    return is_one ? std::optional(model.table->game().code()) : std::nullopt;
}

}  // namespace

void StudyMode::on_action(Action action) {
    if (navigate(action)) return;
    switch (action) {
        case Action::select:
            if (study_.shows_cursor() || study_.hand()) SurfaceMode::on_action(action);
            study_.show_cursor(true);
            break;
        case Action::next:
        case Action::previous:
            study_.show_cursor(true);
            SurfaceMode::on_action(action);
            break;
        case Action::engine: study_.set_engine(!study_.engine_is_on()); break;
        case Action::analyse: study_.set_surveying(!study_.is_surveying()); break;
        case Action::hint: study_.set_engine(true); break;

        case Action::cancel: cancel(); break;
        case Action::play_on:
        case Action::leave:
            if (!study_.has_unsaved_analysis()) return on_confirmed(action);
            model().dialog = Confirmation{action, "The analysis is not saved. Leave it?"};
            break;
        default: SurfaceMode::on_action(action);
    }
}

void StudyMode::on_confirmed(Action action) {
    if (action == Action::play_on) return play_on_from(context(), study_.present_position());
    if (action != Action::leave) return SurfaceMode::on_confirmed(action);
    if (const auto game = game_with_own_clock(model())) context().send(proto::Watch{*game});
    model().study.reset();
}

void StudyMode::on_typed(const std::string& move) {
    make(read_move(study_.present_position(), move));
}

void StudyMode::attempt(const MoveRequest& request) {
    make(resolve(study_.present_position(), request));
}

bool StudyMode::navigate(Action action) {
    const bool pointing = study_.shows_cursor() || study_.hand();
    if (action == Action::back || (action == Action::left && !pointing)) {
        study_.step(-1);
    } else if (action == Action::forward || (action == Action::right && !pointing)) {
        study_.step(1);
    } else if ((action == Action::up || action == Action::down) && !pointing) {
        if (!study_.go_to_alternative(action == Action::down ? 1 : -1))
            context().say("This move has no alternative in the game.");
    } else if (action == Action::start || action == Action::present) {
        study_.go_to(action == Action::start ? pgn::MoveTree::root : study_.tree().end_of_line(pgn::MoveTree::root));
    } else if (action == Action::next_mistake || action == Action::previous_mistake) {
        if (!study_.go_to_mistake(action == Action::next_mistake ? 1 : -1))
            context().say("No marked move lies that way.");
    } else {
        return false;
    }
    return true;
}

void StudyMode::make(const MoveResult& move) {
    if (!move) return context().warn(move.error().message);
    study_.play(*move);
}

void StudyMode::cancel() {
    if (study_.hand()) {
        study_.set_hand({});
    } else if (study_.shows_cursor()) {
        study_.show_cursor(false);
    } else if (study_.is_surveying()) {
        study_.set_surveying(false);
    }
}

void study_table(Context& context, const std::string& pgn, Action action) {
    Model& model = context.model();
    auto entry = pgn::read_game(pgn);
    if (!model.table) return;
    if (!entry) return context.warn("The server's record of this game cannot be read.");
    const int ply = model.table->shown_ply();
    Study& study = model.study.emplace(std::move(entry->record), model.table->bottom());
    const std::vector<Study::Id> line = study.tree().path_to(study.tree().end_of_line(pgn::MoveTree::root));
    if (ply > 0 && ply <= std::ssize(line)) study.go_to(line[static_cast<std::size_t>(ply - 1)]);
    model.prompt.reset();
    if (const auto game = game_with_own_clock(model)) context.send(proto::Unwatch{*game});
    StudyMode(context, study).on_action(action);
}

}  // namespace chess::client
