#include "server/full/text_input.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>

namespace chess::server {

TextInput::TextInput(const std::string& path, std::string_view extension)
    : file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    struct stat status{};
    if (file_.number() < 0 || fstat(file_.number(), &status) != 0)
        throw std::system_error(errno, std::generic_category());
    if (S_ISREG(status.st_mode)) size_ = status.st_size;

    std::string start;
    while (start.size() < PackedText::signature_size && !has_ended_) start += read_bytes();
    if (PackedText::is_packed(start)) {
        packed_.emplace(file_.number(), "", extension).add(start);
    } else {
        bytes_ = std::move(start);
        piece_ = decoder_.feed(bytes_);
        has_ended_ = false;  // The decoder has yet to hear of it.
    }
}

std::optional<std::string_view> TextInput::next_line() {
    line_.clear();
    while (!piece_.empty() || refill()) {
        if (std::exchange(is_after_return_, false) && piece_.starts_with('\n')) piece_.remove_prefix(1);
        const std::size_t end = std::min(piece_.find_first_of("\r\n"), piece_.size());
        line_ += piece_.substr(0, std::min(end, longest_line + 1 - line_.size()));
        piece_.remove_prefix(end);
        if (piece_.empty()) continue;
        is_after_return_ = piece_.starts_with('\r');
        piece_.remove_prefix(1);
        return line_;
    }
    return line_.empty() ? std::nullopt : std::optional<std::string_view>(line_);
}

std::optional<int> TextInput::percent_read() const {
    if (size_ == 0) return std::nullopt;
    return static_cast<int>(std::min<std::int64_t>(100 * (packed_ ? packed_->position() : bytes_read_) / size_, 100));
}

std::string_view TextInput::read_bytes() {
    bytes_.resize(std::size_t{64} * 1024);
    const auto count = read(file_.number(), bytes_.data(), bytes_.size());
    if (count < 0) throw std::system_error(errno, std::generic_category());
    bytes_read_ += count;
    has_ended_ = count == 0;
    return std::string_view(bytes_).substr(0, static_cast<std::size_t>(count));
}

bool TextInput::refill() {
    while (piece_.empty() && !has_ended_) {
        piece_ = packed_ ? packed_->next() : decoder_.feed(read_bytes());
        if (packed_) has_ended_ = piece_.empty();
    }
    return !piece_.empty();
}

}  // namespace chess::server
