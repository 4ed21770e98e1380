#pragma once

#include "client/screens/review/review.hpp"
#include "common/openings/opening_book.hpp"

// A review in words.

namespace chess::client {

/// "White - Black, result", with any ratings and variant.
std::string title_of(const Review& review);

/// These four are empty if the record does not say.
std::string rating_of(const Review& review, Color color);
std::string occasion_text(const Review& review);                ///< The result, the date and the event.
std::string recorded_clock(const Review& review, Color color);  ///< After that side's latest move.
std::string opening_text(const Review& review, const OpeningBook& book);

/// A move's own, after any that the file's scores imply.
std::vector<pgn::Nag> marks_on(const Review& review, Review::Id id);

/// As it follows a move: "?!", or " +/-".
std::string mark_text(pgn::Nag mark);

/// With its number and marks.
std::string move_text(const Review& review, Review::Id id);

/// The move that led to the position, and any others that could have.
std::string place_text(const Review& review);

/// For text mode: that, with its score, its clock time and what is said of it.
std::string place_report(const Review& review);

/// What the analysis gives the position. Empty while the engine is on, which says it better.
std::string score_text(const Review& review);

/// A score, and the first moves of the line from that position.
std::string line_text(const Evaluation& evaluation, Position position);

/// The engine's lines, the best first, or that alone. Empty while the engine is off.
std::vector<std::string> engine_lines(const Review& review);
std::string engine_text(const Review& review);

/// The progress of a pass over the game or, once it is done, each side's accuracy and marks.
std::vector<std::string> analysis_lines(const Review& review);
std::string servers_progress_text(int percent);

}  // namespace chess::client
