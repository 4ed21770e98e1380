#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "common/base/shared_library.hpp"

namespace chess {

/// The system's libarchive. Throws `std::runtime_error` if it is not installed.
class Libarchive {
    SharedLibrary library_{
        {"libarchive.so.13", "libarchive.13.dylib"},
        {.if_missing = "it is compressed, and libarchive is missing; install libarchive13, or unpack it",
         .if_too_old = "it is compressed, and this libarchive is too old to have "}};

public:
    CHESS_LOADED_FUNCTION(read_new, archive_read_new);
    CHESS_LOADED_FUNCTION(read_free, archive_read_free);
    CHESS_LOADED_FUNCTION(read_support_filter_gzip, archive_read_support_filter_gzip);
    CHESS_LOADED_FUNCTION(read_support_filter_bzip2, archive_read_support_filter_bzip2);
    CHESS_LOADED_FUNCTION(read_support_filter_xz, archive_read_support_filter_xz);
    CHESS_LOADED_FUNCTION(read_support_filter_zstd, archive_read_support_filter_zstd);
    CHESS_LOADED_FUNCTION(read_support_format_zip_streamable, archive_read_support_format_zip_streamable);
    CHESS_LOADED_FUNCTION(read_support_format_tar, archive_read_support_format_tar);
    CHESS_LOADED_FUNCTION(read_support_format_raw, archive_read_support_format_raw);
    CHESS_LOADED_FUNCTION(read_support_format_empty, archive_read_support_format_empty);
    CHESS_LOADED_FUNCTION(read_open, archive_read_open);
    CHESS_LOADED_FUNCTION(read_next_header, archive_read_next_header);
    CHESS_LOADED_FUNCTION(read_data, archive_read_data);
    CHESS_LOADED_FUNCTION(format, archive_format);
    CHESS_LOADED_FUNCTION(filter_code, archive_filter_code);
    CHESS_LOADED_FUNCTION(filter_bytes, archive_filter_bytes);
    CHESS_LOADED_FUNCTION(error_string, archive_error_string);
    CHESS_LOADED_FUNCTION(entry_pathname, archive_entry_pathname);
};

}  // namespace chess
