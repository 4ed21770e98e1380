#pragma once

#include <functional>
#include <string>

#include "client/widgets/qr_code.hpp"
#include "common/base/result.hpp"

namespace chess::client {

/// The smallest code that holds the text, or a sentence on why there is none. The system's libqrencode makes it, and is
/// loaded when it is needed: it is under the LGPL, so the one-file client cannot hold it.
Result<QrCode, std::string> encode_with_libqrencode(const std::string& content);

/// The same with the library loaded now, for a process that is about to lose the right to open files.
std::function<Result<QrCode, std::string>(const std::string&)> preloaded_libqrencode();

}  // namespace chess::client
