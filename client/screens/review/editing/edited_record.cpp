#include "client/screens/review/editing/edited_record.hpp"

#include <utility>

namespace chess::client {
namespace {

/// Roughly.
std::size_t memory_of(const pgn::Record& record) {
    std::size_t bytes = record.postscript.size();
    for (const auto& [name, value] : record.tags.pairs()) bytes += name.size() + value.size();
    for (pgn::MoveTree::Id id = 0; id < record.moves.size(); ++id) {
        const pgn::MoveTree::Node& node = record.moves[id];
        bytes += sizeof(node) + node.preface.size() + node.comment.size() + node.afterword.size();
    }
    return bytes;
}

}  // namespace

void EditedRecord::edit(Work work, Id place, const Change& change) {
    steps_.push_back({record_, version_, work, place, memory_of(record_)});
    std::size_t bytes = 0;
    for (const Step& step : steps_) bytes += step.bytes;
    while (steps_.size() > most_steps || (steps_.size() > 1 && bytes > most_bytes)) {
        bytes -= steps_.front().bytes;
        steps_.pop_front();
    }
    extend(work, change);
}

void EditedRecord::extend(Work work, const Change& change) {
    if (!is_changed()) unsaved_.clear();
    unsaved_.insert(work);
    version_ = Version{++changes_};
    change(record_);
}

void EditedRecord::amend(const Change& change) {
    for (Step& step : steps_) change(step.before);
    change(record_);
}

std::optional<EditedRecord::Id> EditedRecord::undo() {
    if (steps_.empty()) return std::nullopt;
    Step step = std::move(steps_.back());
    steps_.pop_back();
    record_ = std::move(step.before);
    version_ = step.version;
    unsaved_.insert(step.work);  // It may have been saved, and then its absence is not.
    return step.place;
}

void EditedRecord::on_saved(Version version) {
    saved_ = version;
    if (!is_changed()) unsaved_.clear();
}

}  // namespace chess::client
