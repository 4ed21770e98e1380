#include "common/pieces/steps.hpp"

#include <set>

namespace chess {

Steps all_reflections(Step step) {
    std::set<Step> steps;
    for (const int across : {step.files, -step.files}) {
        for (const int along : {step.ranks, -step.ranks}) {
            steps.insert({.files = across, .ranks = along});
            steps.insert({.files = along, .ranks = across});
        }
    }
    return {steps.begin(), steps.end()};
}

Steps all_neighbours() {
    Steps steps = all_reflections({.files = 0, .ranks = 1});
    for (const Step diagonal : all_reflections({.files = 1, .ranks = 1})) steps.push_back(diagonal);
    return steps;
}

}  // namespace chess
