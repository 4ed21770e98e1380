#include "client/app/libqrencode.hpp"

#include <memory>
#include <span>
#include <stdexcept>

#include <qrencode.h>

#include "common/base/shared_library.hpp"

namespace chess::client {
namespace {

class Libqrencode {
    SharedLibrary library_{{"libqrencode.so.4", "libqrencode.4.dylib"},
                           {.if_missing = "A QR code needs libqrencode, which is missing. Install libqrencode4.",
                            .if_too_old = "A QR code needs a newer libqrencode: this one has no "}};

public:
    CHESS_LOADED_FUNCTION(encode, QRcode_encodeString8bit);
    CHESS_LOADED_FUNCTION(release, QRcode_free);
};

Result<Libqrencode, std::string> load_libqrencode() try {
    return Libqrencode();
} catch (const std::runtime_error& complaint) {
    return std::string(complaint.what());
}

Result<QrCode, std::string> encode_with(const Result<Libqrencode, std::string>& library, const std::string& content) {
    if (!library) return library.error();

    // A screen is not smudged or torn, so the least error correction will do, and takes the fewest rows.
    constexpr int smallest_version_that_fits = 0;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> symbol(
        library->encode(content.c_str(), smallest_version_that_fits, QR_ECLEVEL_L), library->release);
    if (!symbol) return std::string("That cannot be made into a QR code.");
    QrCode code{.side = symbol->width};
    for (const unsigned char flags : std::span(symbol->data, static_cast<std::size_t>(code.side * code.side)))
        code.is_dark.push_back((flags & 1U) != 0);
    return code;
}

}  // namespace

Result<QrCode, std::string> encode_with_libqrencode(const std::string& content) {
    return encode_with(load_libqrencode(), content);
}

std::function<Result<QrCode, std::string>(const std::string&)> preloaded_libqrencode() {
    return std::bind_front(encode_with, load_libqrencode());
}

}  // namespace chess::client
