#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds review, analysis and annotation, of a game on a server or in a file.
void add_review(Features& features);

/// For a visitor, who has no files to save a review in.
void add_review_as_text(Features& features);

}  // namespace chess::client
