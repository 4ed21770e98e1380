#pragma once

#include <curl/curl.h>

#include "common/base/shared_library.hpp"

namespace chess::client::lichess {

/// The system's libcurl. Throws `std::runtime_error` if it is not installed.
class Libcurl {
    SharedLibrary library_{{"libcurl.so.4", "libcurl-gnutls.so.4", "libcurl.4.dylib"},
                           {.if_missing = "--lichess needs libcurl, which is missing. Install libcurl4.",
                            .if_too_old = "--lichess needs a newer libcurl: this one has no "}};

public:
    CHESS_LOADED_FUNCTION(easy_init, curl_easy_init);
    CHESS_LOADED_FUNCTION(easy_cleanup, curl_easy_cleanup);
    CHESS_LOADED_FUNCTION(easy_setopt, curl_easy_setopt);
    CHESS_LOADED_FUNCTION(easy_getinfo, curl_easy_getinfo);
    CHESS_LOADED_FUNCTION(easy_perform, curl_easy_perform);
    CHESS_LOADED_FUNCTION(easy_strerror, curl_easy_strerror);
    CHESS_LOADED_FUNCTION(slist_append, curl_slist_append);
    CHESS_LOADED_FUNCTION(slist_free_all, curl_slist_free_all);
    CHESS_LOADED_FUNCTION(multi_init, curl_multi_init);
    CHESS_LOADED_FUNCTION(multi_cleanup, curl_multi_cleanup);
    CHESS_LOADED_FUNCTION(multi_setopt, curl_multi_setopt);
    CHESS_LOADED_FUNCTION(multi_add_handle, curl_multi_add_handle);
    CHESS_LOADED_FUNCTION(multi_remove_handle, curl_multi_remove_handle);
    CHESS_LOADED_FUNCTION(multi_socket_action, curl_multi_socket_action);
    CHESS_LOADED_FUNCTION(multi_info_read, curl_multi_info_read);
};

}  // namespace chess::client::lichess
