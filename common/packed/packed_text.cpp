#include "common/packed/packed_text.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <optional>
#include <system_error>
#include <utility>

#include <poll.h>
#include <unistd.h>

#include "common/base/encoding.hpp"
#include "common/base/text.hpp"
#include "common/packed/libarchive.hpp"

namespace chess {
namespace {

constexpr std::size_t unpacked_piece = std::size_t{64} * 1024;
constexpr std::size_t packed_ahead = std::size_t{1} << 20U;

/// "-" is what `zip` calls its standard input, and macOS puts a file of attributes, "._NAME", beside each.
bool names_a_file_with(std::string_view extension, std::string_view path) {
    const std::string name = text::lowercase(path.substr(path.rfind('/') + 1));
    return name == "-" || (name.ends_with(extension) && !name.starts_with("._"));
}

/// While it lives this thread's characters are UTF-8, since libarchive gives no name that the locale cannot spell.
class Utf8Locale {
public:
    Utf8Locale() = default;
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() {
        uselocale(before_);
        if (own_ != nullptr) freelocale(own_);
    }

private:
    locale_t own_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t before_ = uselocale(own_);
};

}  // namespace

class PackedText::Archive {
public:
    Archive(int descriptor, std::string encoding, std::string_view extension)
        : descriptor_(descriptor), encoding_(std::move(encoding)), extension_(extension) {}

    std::string_view next() {
        if (!handle_) open();
        while (decoder_ || begin_file()) {
            const la_ssize_t count = library_.read_data(handle_.get(), piece_.data(), piece_.size());
            if (count < 0) fail();
            if (!decoder_) break;
            const std::string_view decoded = decoder_->feed({piece_.data(), static_cast<std::size_t>(count)});
            if (count == 0) {
                last_piece_ = std::string(decoded) + '\n';
                decoder_.reset();
                return last_piece_;
            }
            if (!decoded.empty()) return decoded;
        }
        return {};
    }

private:
    friend class PackedText;

    void open() {
        handle_ = {library_.read_new(), library_.read_free};
        for (const auto support :
             {library_.read_support_filter_gzip, library_.read_support_filter_bzip2, library_.read_support_filter_xz,
              library_.read_support_filter_zstd, library_.read_support_format_zip_streamable,
              library_.read_support_format_tar, library_.read_support_format_raw, library_.read_support_format_empty})
            support(handle_.get());
        const auto supply = [](archive* /*handle*/, void* self, const void** bytes) {
            return static_cast<Archive*>(self)->supply(bytes);
        };
        if (library_.read_open(handle_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) fail();
    }

    la_ssize_t supply(const void** bytes) {
        while (ahead_.empty() && !has_ended_) {
            // Asio may have made the descriptor non-blocking.
            pollfd wanted{.fd = descriptor_, .events = POLLIN};
            poll(&wanted, 1, -1);
            ahead_.resize(unpacked_piece);
            const auto count = ::read(descriptor_, ahead_.data(), ahead_.size());
            if (count < 0 && errno != EAGAIN && errno != EINTR) {
                read_error_ = errno;
                return -1;
            }
            ahead_.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
            has_ended_ = count == 0;
        }
        supplied_ = std::exchange(ahead_, {});
        *bytes = supplied_.data();
        return std::ssize(supplied_);
    }

    /// False if there is no other.
    bool begin_file() {
        const Utf8Locale for_names;
        archive_entry* entry = nullptr;
        for (int status = 0; (status = library_.read_next_header(handle_.get(), &entry)) != ARCHIVE_EOF;) {
            if (status < ARCHIVE_WARN) fail();
            const bool is_bare = library_.format(handle_.get()) == ARCHIVE_FORMAT_RAW;
            if (is_bare && library_.filter_code(handle_.get(), 0) == ARCHIVE_FILTER_NONE) fail();
            // A file whose name cannot be read may be one.
            const char* const name = library_.entry_pathname(entry);
            if (!is_bare && name != nullptr && !names_a_file_with(extension_, name)) continue;
            decoder_.emplace(encoding_);
            has_text_ = true;
            return true;
        }
        if (!has_text_ && library_.format(handle_.get()) != ARCHIVE_FORMAT_EMPTY)
            throw std::runtime_error("it holds no " + extension_ + " file");
        return false;
    }

    [[noreturn]] void fail() const {
        if (read_error_ != 0) throw std::system_error(read_error_, std::generic_category());
        const char* const cause = library_.error_string(handle_.get());
        throw std::runtime_error("it cannot be unpacked: " +
                                 text::printable(cause != nullptr ? text::trim(cause) : "it is damaged or cut short"));
    }

    Libarchive library_;
    int descriptor_;
    std::string encoding_;
    std::string extension_;
    std::string ahead_;
    std::string supplied_;  ///< The library reads from this until it asks again.
    bool has_ended_ = false;
    bool has_text_ = false;
    int read_error_ = 0;
    std::array<char, unpacked_piece> piece_{};
    std::string last_piece_;
    std::optional<text::Decoder> decoder_;  ///< Of the file that is being read. Each may have its own byte order mark.
    std::shared_ptr<archive> handle_;
};

bool PackedText::is_packed(std::string_view start) {
    // The last two are an empty zip file, and the frame that pzstd puts first.
    constexpr auto signatures = std::to_array<std::string_view>(
        {"\x1F\x8B", "\xFD\x37zX", "\x28\xB5\x2F\xFD", "PK\3\4", "PK\5\6", "P\x2A\x4D\x18"});
    const bool is_bzip2 = start.starts_with("BZh") && start.size() > 3 && start[3] >= '1' && start[3] <= '9';
    return is_bzip2 ||
           std::ranges::any_of(signatures, [start](auto signature) { return start.starts_with(signature); });
}

PackedText::PackedText(int descriptor, const std::string& encoding, std::string_view extension)
    : archive_(std::make_unique<Archive>(descriptor, encoding, extension)) {}

PackedText::~PackedText() = default;

void PackedText::add(std::string_view bytes) {
    archive_->ahead_ += bytes;
    archive_->has_ended_ = bytes.empty();
}

bool PackedText::wants_more() const {
    return !archive_->has_ended_ && archive_->ahead_.size() < packed_ahead;
}

std::string_view PackedText::next() {
    return archive_->next();
}

std::int64_t PackedText::position() const {
    return archive_->handle_ ? archive_->library_.filter_bytes(archive_->handle_.get(), -1) : 0;
}

}  // namespace chess
