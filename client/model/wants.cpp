#include "client/model/wants.hpp"

namespace chess::client {

std::optional<Question> question_in(const Model& model) {
    if (model.study) return model.study->question();
    if (!model.table) return std::nullopt;
    const auto& advice = model.table->advice();
    if (!advice || advice->move) return std::nullopt;
    const proto::State& state = model.table->game().state();
    return Question{state.fen, state.variant, Question::Purpose::hint};
}

std::optional<Level> computer_in(const Model& model) {
    if (!model.is_offline() || !model.table) return std::nullopt;
    const proto::State& state = model.table->game().state();
    if (state.status == proto::Status::waiting) return model.level;
    for (const auto& seat : {state.seats.white, state.seats.black}) {
        if (seat && seat->bot) return Level::of_player(seat->name);
    }
    return std::nullopt;
}

}  // namespace chess::client
