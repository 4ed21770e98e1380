#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "common/openings/opening_book.hpp"

namespace chess::client {

/// An opening book that is read when it is first needed, and never changes after that.
class LazyBook {
public:
    using Source = std::function<Result<OpeningBook, std::string>()>;

    /// Without a source the book is empty.
    explicit LazyBook(Source source) : source_(std::move(source)) {}

    /// Empty if it could not be read.
    const OpeningBook& get() const {
        if (const Source source = std::exchange(source_, nullptr)) {
            auto book = source();
            if (book) {
                book_ = *std::move(book);
            } else {
                trouble_ = "Openings have no names: " + book.error() + ".";
            }
        }
        return book_;
    }

    /// Why it could not be read, as a sentence, and only once.
    std::optional<std::string> take_trouble() { return std::exchange(trouble_, std::nullopt); }

private:
    mutable Source source_;
    mutable OpeningBook book_;
    mutable std::optional<std::string> trouble_;
};

}  // namespace chess::client
