#include "client/controller/study_mode.hpp"

#include "client/controller/offline.hpp"
#include "client/model/wants.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"
#include "common/pgn/reader.hpp"

namespace chess::client {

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
        case Action::play_on: play_on_from(context(), study_.present_position()); break;
        case Action::cancel: cancel(); break;
        case Action::leave: model().study.reset(); break;
        default: SurfaceMode::on_action(action);
    }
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
    StudyMode(context, study).on_action(action);
}

void take_evaluation(Context& context, const Question& question, const Evaluation& evaluation, bool is_final) {
    Model& model = context.model();
    if (question_in(model) != question) return;
    if (model.study) return model.study->take(evaluation, is_final);
    if (!model.table || !is_final) return;
    const Position& position = model.table->game().game().position();
    for (const Move move : moves_of(evaluation, position, 1)) {
        model.table->set_advice(Table::Advice{move});
        context.say("Try " + to_san(position, move) + ".");
    }
}

void give_up_on_engine(Context& context, const std::string& sentence) {
    Model& model = context.model();
    if (model.study) model.study->set_engine(false);
    if (model.table) model.table->set_advice({});
    context.warn(sentence);
}

}  // namespace chess::client
