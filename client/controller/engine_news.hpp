#pragma once

#include <string>

#include "client/controller/context.hpp"

namespace chess::client {

/// Brings an engine's word into whatever asked for it, unless that has moved on.
void take_evaluation(Context& context, const Question& question, const Evaluation& evaluation, bool is_final);

void give_up_on_engine(Context& context, const std::string& sentence);

}  // namespace chess::client
