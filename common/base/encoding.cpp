#include "common/base/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <stdexcept>

#include <iconv.h>

#include "common/base/text.hpp"

namespace chess::text {
namespace {

std::shared_ptr<void> open_converter(const std::string& encoding, const std::string& target = "UTF-8") {
    iconv_t converter = iconv_open(target.c_str(), encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw std::runtime_error("the encoding " + quoted(encoding) + " is unknown; iconv --list has the names");
    return {converter, iconv_close};
}

/// Moves what it can from `bytes` to `text`, and returns why it stopped: 0, EILSEQ, or EINVAL within a character.
/// A view of nothing draws out a letter that iconv has kept in case an accent follows.
int convert(iconv_t converter, std::string_view& bytes, std::string& text) {
    std::array<char, 16'384> buffer;  // NOLINT(*member-init): this runs for each stray byte.
    char* in = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    int error = E2BIG;
    while (error == E2BIG) {
        char* out = buffer.data();
        std::size_t room = buffer.size();
        error = iconv(converter, &in, &left, &out, &room) == SIZE_MAX ? errno : 0;
        text.append(buffer.data(), out);
    }
    bytes = {in, left};
    return error;
}

/// Nothing unless it is UTF-16 or UTF-32. Without a mark, the zeros beside the first character show which.
const char* wide_encoding_of(std::string_view start) {
    const auto has = [start](std::size_t at, char first, char second) {
        return start.size() > at + 1 && start[at] == first && start[at + 1] == second;
    };
    if (start.starts_with('\0') || has(0, '\xFE', '\xFF')) return has(0, 0, 0) ? "UTF-32BE" : "UTF-16BE";
    if (start.find('\0') == 1 || has(0, '\xFF', '\xFE')) return has(2, 0, 0) ? "UTF-32LE" : "UTF-16LE";
    return nullptr;
}

}  // namespace

std::string as_utf8(std::string_view bytes) {
    std::shared_ptr<void> windows;
    std::string text;
    while (true) {
        const std::size_t valid = valid_length(bytes);
        text += bytes.substr(0, valid);
        if (valid == bytes.size()) return text;
        if (!windows) windows = open_converter("WINDOWS-1252");
        if (std::string_view stray = bytes.substr(valid, 1); convert(windows.get(), stray, text) != 0) text += "\uFFFD";
        bytes.remove_prefix(valid + 1);
    }
}

void Decoder::open(const std::string& encoding) {
    converter_ = open_converter(encoding);
    encoding_ = encoding;
    // A unit is as many zeros as make a character. A second converter finds that, since the first may await a mark.
    for (unit_size_ = 1; unit_size_ < 4; unit_size_ *= 2) {
        std::string_view zeros("\0\0", unit_size_);
        if (convert(open_converter(encoding).get(), zeros, text_) != EINVAL) break;
    }
}

std::string_view Decoder::feed(std::string_view bytes) {
    pending_ += bytes;
    if (unit_size_ == 0) {
        if (pending_.size() < 4 && !bytes.empty()) return {};
        unit_size_ = 1;
        if (const char* wide = wide_encoding_of(pending_)) open(wide);
    }
    if (converter_) {
        convert_pending(bytes.empty());
        return text_;
    }
    // A character that starts in the last three bytes may go on in the next piece.
    const auto last_three = pending_.end() - (bytes.empty() ? 0 : std::min<std::ptrdiff_t>(std::ssize(pending_), 3));
    const auto end = std::find_if(last_three, pending_.end(), [](unsigned char byte) { return byte >= 0xC0; });
    text_ = as_utf8({pending_.begin(), end});
    pending_.erase(pending_.begin(), end);
    return text_;
}

void Decoder::convert_pending(bool is_last) {
    text_.clear();
    std::string_view rest = pending_;
    while (const int error = convert(converter_.get(), rest, text_)) {
        if (error == EINVAL && !is_last) break;
        std::string_view unit = rest.substr(0, unit_size_);
        rest.remove_prefix(unit.size());
        // Half a unit, or the first half of a surrogate pair, is no character and leaves no mark.
        if (unit_size_ == 1 || convert(converter_.get(), unit, text_) == EILSEQ) text_ += "\uFFFD";
    }
    pending_.erase(0, pending_.size() - rest.size());
    if (std::string_view nothing; is_last) convert(converter_.get(), nothing, text_);
}

std::optional<std::string> in_encoding(std::string_view utf8, const std::string& encoding) {
    const std::shared_ptr<void> converter = open_converter("UTF-8", encoding);
    std::string bytes;
    std::string_view nothing;
    if (convert(converter.get(), utf8, bytes) != 0 || convert(converter.get(), nothing, bytes) != 0)
        return std::nullopt;
    return bytes;
}

std::string from_file(std::string_view bytes) {
    Decoder decoder;
    std::string content(decoder.feed(bytes));
    content += decoder.feed({});
    for (std::size_t i = 0; i < content.size(); ++i) {
        if (content[i] == '\r' && content[i + 1] != '\n') content[i] = '\n';
    }
    return content;
}

}  // namespace chess::text
