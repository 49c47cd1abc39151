// What the examples do about errors: say why, and stop.
#include <parlour.h>
#include <stdio.h>
#include <stdlib.h>

static inline void must(ParlourStatus status) {
    if (status != PARLOUR_STATUS_OK) {
        fprintf(stderr, "error: %s\n", parlour_last_error_message());
        exit(EXIT_FAILURE);
    }
}
