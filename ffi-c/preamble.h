// parlour: tabletop game pieces and rules. MIT licence.
//
@CONTENTS@
//
// Calls     parlour_<type>_<verb>(receiver, inputs, output) returns a ParlourStatus. A call that
//           fails changes nothing and leaves its output unwritten; parlour_last_error_message()
//           says why it failed.
// Pointers  NULL is an error, except for a parameter named *_or_null and an array of length 0.
//           Pass NULL for out_or_null if you do not want the result. Any other pointer must be
//           valid for its type. An output may be the same memory as an input.
// Text      is NUL-terminated UTF-8, in and out.
// Pieces    of Rummikub go in as text in the notation ("r1-3 | R7 G7 J"), and come out as
//           ParlourPieces, which can print themselves in it.
// None      is -1 (PARLOUR_NONE) for a number, and NULL for a pointer or an empty list's data.
// Seats     are numbered from 0, as are indices. A current_player or a winner is a seat.
// Saves     are JSON, which loads in every language and later version.
// Growth    Later versions only add: functions, and values at the end of an enum, which is always
//           an int32_t. No struct changes its size. To edit rules, start from the standard ones,
//           so that their reserved field is zero.
// Ownership Inputs are only borrowed during the call. Every handle, string and list that comes out
//           is yours: free it once, in any order, with its own _free function, which ignores NULL.
// Threads   Any handle may be used from several threads at once, but not while it is being freed.
//           The last error belongs to the OS thread that made the call.

#ifndef PARLOUR_H
#define PARLOUR_H

// Generated from ffi-c/src and ffi-c/preamble.h. Edit those, then run `make header`.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The version of this header. parlour_version() gives that of the library.
#define PARLOUR_VERSION "@MAJOR@.@MINOR@.@PATCH@"
#define PARLOUR_VERSION_MAJOR @MAJOR@
#define PARLOUR_VERSION_MINOR @MINOR@
#define PARLOUR_VERSION_PATCH @PATCH@
#define PARLOUR_VERSION_AT_LEAST(major, minor) \
    (PARLOUR_VERSION_MAJOR * 1000 + PARLOUR_VERSION_MINOR >= (major) * 1000 + (minor))

// Define PARLOUR_WARN_UNUSED_STATUS before including this file, and the compiler will warn
// wherever a status is ignored. MSVC does so in C++17, or with /analyze.
#if !defined(PARLOUR_WARN_UNUSED_STATUS)
#define PARLOUR_CHECKED
#elif defined(__GNUC__) || defined(__clang__)
#define PARLOUR_CHECKED __attribute__((warn_unused_result))
#elif defined(_MSVC_LANG) && _MSVC_LANG >= 201703L
#define PARLOUR_CHECKED [[nodiscard]]
#elif defined(_MSC_VER)
#define PARLOUR_CHECKED _Check_return_
#else
#define PARLOUR_CHECKED
#endif

// The type key of the wonders, and the key of their scenario.
#define PARLOUR_WONDERS "_SC_WOND"

#ifdef __cplusplus
extern "C" {
#endif

@SECTIONS@

#ifdef __cplusplus
}
#endif

#endif  // PARLOUR_H
