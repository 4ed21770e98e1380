#include "common/base/encoding.hpp"

#include <utility>

#include "common/base/text.hpp"

namespace chess::text {

std::string_view Transcoder::feed(std::string_view bytes) {
    if (unit_size_ == 1) return bytes;
    undecoded_ += bytes;
    if (unit_size_ == 0 && undecoded_.size() < 4 && !bytes.empty()) return {};
    if (unit_size_ == 0) detect();
    if (unit_size_ == 1) return decoded_ = std::move(undecoded_);

    decoded_.clear();
    std::size_t at = 0;
    for (; at + unit_size_ <= undecoded_.size(); at += unit_size_) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < unit_size_; ++i)
            unit = unit << 8U | static_cast<unsigned char>(undecoded_[at + (big_endian_ ? i : unit_size_ - 1 - i)]);
        take(unit);
    }
    undecoded_.erase(0, at);
    return decoded_;
}

void Transcoder::detect() {
    // Without a mark, the zeros beside the first character give the form away.
    const auto is = [this](std::size_t at, unsigned char byte) {
        return at < undecoded_.size() && static_cast<unsigned char>(undecoded_[at]) == byte;
    };
    big_endian_ = is(0, 0) || (is(0, 0xFE) && is(1, 0xFF));
    const bool little_endian = !big_endian_ && (is(1, 0) || (is(0, 0xFF) && is(1, 0xFE)));
    unit_size_ = big_endian_ || little_endian ? 2 : 1;
    if ((big_endian_ && is(0, 0) && is(1, 0)) || (little_endian && is(2, 0) && is(3, 0))) unit_size_ = 4;
}

void Transcoder::take(char32_t unit) {
    const char32_t high = std::exchange(high_surrogate_, unit >= 0xD800 && unit < 0xDC00 ? unit : 0);
    if (high_surrogate_ != 0) return;
    const bool is_low = unit >= 0xDC00 && unit < 0xE000;
    if (is_low && high != 0) {
        unit = 0x10000 + ((high - 0xD800) << 10U) + (unit - 0xDC00);
    } else if (is_low || unit > 0x10FFFF) {
        unit = U'\uFFFD';
    }
    decoded_ += unit < 0x80 ? std::string(1, static_cast<char>(unit)) : encode({&unit, 1});
}

std::string as_utf8(std::string_view bytes) {
    // Where Windows-1252 differs from Latin-1, from 0x80 on.
    constexpr std::u32string_view windows = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(windows.size() == 32);
    std::string utf8;
    while (true) {
        const std::size_t valid = valid_length(bytes);
        utf8 += bytes.substr(0, valid);
        if (valid == bytes.size()) return utf8;
        const auto byte = static_cast<unsigned char>(bytes[valid]);
        const char32_t character = byte < 0xA0 ? windows[byte - 0x80U] : byte;
        utf8 += encode({&character, 1});
        bytes.remove_prefix(valid + 1);
    }
}

std::string from_file(std::string_view bytes) {
    Transcoder transcoder;
    std::string content(transcoder.feed(bytes));
    content = as_utf8(content.append(transcoder.feed({})));
    for (std::size_t i = 0; i < content.size(); ++i) {
        if (content[i] == '\r' && content[i + 1] != '\n') content[i] = '\n';
    }
    return content;
}

}  // namespace chess::text
