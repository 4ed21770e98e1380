#include "client/controller/engine_news.hpp"

#include <string>

#include "client/model/wants.hpp"
#include "common/notation/san.hpp"

namespace chess::client {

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
