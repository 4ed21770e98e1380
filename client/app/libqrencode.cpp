#include "client/app/libqrencode.hpp"

#include <memory>
#include <span>

#include <dlfcn.h>
#include <qrencode.h>

namespace chess::client {
namespace {

std::shared_ptr<void> load_libqrencode() {
    for (const char* name : {"libqrencode.so.4", "libqrencode.4.dylib"}) {
        if (void* library = dlopen(name, RTLD_NOW | RTLD_LOCAL)) return {library, dlclose};
    }
    return nullptr;
}

template <class Function>
Function* function_in(const std::shared_ptr<void>& library, const char* name) {
    return library ? reinterpret_cast<Function*>(dlsym(library.get(), name)) : nullptr;
}

Result<QrCode, std::string> encode_with(const std::shared_ptr<void>& library, const std::string& content) {
    const auto encode = function_in<decltype(QRcode_encodeString8bit)>(library, "QRcode_encodeString8bit");
    const auto release = function_in<decltype(QRcode_free)>(library, "QRcode_free");
    if (encode == nullptr || release == nullptr)
        return std::string("A QR code needs libqrencode, which is missing. Install libqrencode4.");

    // A screen is not smudged or torn, so the least error correction will do, and takes the fewest rows.
    constexpr int smallest_version_that_fits = 0;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> symbol(
        encode(content.c_str(), smallest_version_that_fits, QR_ECLEVEL_L), release);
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
