#pragma once

#include <stdexcept>
#include <string>

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>

namespace chess {

/// The system's libarchive, found at run time. It stays loaded. Throws `std::runtime_error` if it is not installed.
class Libarchive {
    static void* load() {
        for (const char* name : {"libarchive.so.13", "libarchive.13.dylib"}) {
            if (void* library = dlopen(name, RTLD_NOW | RTLD_LOCAL)) return library;
        }
        throw std::runtime_error("it is compressed, and libarchive is missing; install libarchive13, or unpack it");
    }

    template <class Function>
    Function* find(const char* name) const {
        if (void* function = dlsym(library_, name)) return reinterpret_cast<Function*>(function);
        throw std::runtime_error(std::string("it is compressed, and this libarchive is too old to have ") + name);
    }

    void* library_ = load();

public:
// Each is the library's function of that name after "archive_", with the type that its header gives.
// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared.
#define CHESS_ARCHIVE_FUNCTION(name) \
    decltype(::archive_##name)* const name = find<decltype(::archive_##name)>("archive_" #name)
    CHESS_ARCHIVE_FUNCTION(read_new);
    CHESS_ARCHIVE_FUNCTION(read_free);
    CHESS_ARCHIVE_FUNCTION(read_support_filter_gzip);
    CHESS_ARCHIVE_FUNCTION(read_support_filter_bzip2);
    CHESS_ARCHIVE_FUNCTION(read_support_filter_xz);
    CHESS_ARCHIVE_FUNCTION(read_support_filter_zstd);
    CHESS_ARCHIVE_FUNCTION(read_support_format_zip_streamable);
    CHESS_ARCHIVE_FUNCTION(read_support_format_tar);
    CHESS_ARCHIVE_FUNCTION(read_support_format_raw);
    CHESS_ARCHIVE_FUNCTION(read_support_format_empty);
    CHESS_ARCHIVE_FUNCTION(read_open);
    CHESS_ARCHIVE_FUNCTION(read_next_header);
    CHESS_ARCHIVE_FUNCTION(read_data);
    CHESS_ARCHIVE_FUNCTION(format);
    CHESS_ARCHIVE_FUNCTION(filter_code);
    CHESS_ARCHIVE_FUNCTION(filter_bytes);
    CHESS_ARCHIVE_FUNCTION(error_string);
    CHESS_ARCHIVE_FUNCTION(entry_pathname);
#undef CHESS_ARCHIVE_FUNCTION
    // NOLINTEND(bugprone-macro-parentheses)
};

}  // namespace chess
