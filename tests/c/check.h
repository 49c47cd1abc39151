// A few assertions for the C tests. Each test's main returns report().
#include <parlour.h>
#include <stdio.h>
#include <string.h>

static int passed, failed;

static inline void check(bool holds, const char *claim, const char *file, int line) {
    if (holds) {
        passed++;
        return;
    }
    failed++;
    fprintf(stderr, "%s:%d: failed: %s (last error: %s)\n", file, line, claim,
            parlour_last_error_message());
}

#define CHECK(claim) check(claim, #claim, __FILE__, __LINE__)
#define OK(call) CHECK((call) == PARLOUR_STATUS_OK)
#define REFUSED(call, status, reason) \
    CHECK((call) == PARLOUR_STATUS_##status && !strcmp(parlour_last_error_reason(), reason))

// Checks the output of a call, given as the function and its inputs.
#define GIVES(type, expected, function, ...)                                    \
    do {                                                                        \
        type out;                                                               \
        CHECK(function(__VA_ARGS__, &out) == PARLOUR_STATUS_OK && out == (expected)); \
    } while (0)

#define GIVES_TEXT(expected, function, ...)    \
    do {                                       \
        char *out = NULL;                      \
        OK(function(__VA_ARGS__, &out));       \
        CHECK(out && !strcmp(out, expected));  \
        parlour_string_free(out);              \
    } while (0)

static inline int report(void) {
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
