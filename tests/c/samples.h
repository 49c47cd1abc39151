// Good arguments of every type, for the test that ffi-c/tools/generate_misuse.py writes.
#include "check.h"

static union {
    unsigned char bytes[256];
    double aligned;
} output;

static void *untouched_output(void) {
    return memset(&output, 0xA5, sizeof output);
}

static bool output_is_untouched(void) {
    for (size_t i = 0; i < sizeof output; i++) {
        if (output.bytes[i] != 0xA5) return false;
    }
    return true;
}

#define MISUSE(call, status)                                                    \
    untouched_output();                                                         \
    CHECK((call) == status && *parlour_last_error_message() && output_is_untouched())

static const char *sample_text(const char *function, const char *parameter) {
    (void)function;
    if (!strcmp(parameter, "name")) return "N1";
    if (!strcmp(parameter, "color")) return "Red";
    return PARLOUR_WONDERS;
}

static int sample_number(const char *parameter) {
    return !strcmp(parameter, "max_players") ? 4 : 0;
}

// Each field is named after its type.
typedef struct {
    ParlourTile *ParlourTile;
    const ParlourResources *ParlourResources;
    ParlourSettlersGame *ParlourSettlersGame;
    ParlourBoard *ParlourBoard;
    ParlourPlayer *ParlourPlayer;
    ParlourSpecialItem *ParlourSpecialItem;
    ParlourRequirements *ParlourRequirements;
    ParlourShortfalls *ParlourShortfalls;
} Samples;

static Samples new_samples(void) {
    static const ParlourResources resources = {1, 2, 3, 4, 5};
    Samples s = {.ParlourResources = &resources};
    OK(parlour_tile_new("Red", 5, &s.ParlourTile));
    OK(parlour_settlers_game_new(4, 10, PARLOUR_WONDERS, NULL, &s.ParlourSettlersGame));
    OK(parlour_settlers_game_get_board(s.ParlourSettlersGame, &s.ParlourBoard));
    OK(parlour_settlers_game_get_player(s.ParlourSettlersGame, 0, &s.ParlourPlayer));
    OK(parlour_special_item_make_known_item(PARLOUR_WONDERS, 1, &s.ParlourSpecialItem));
    OK(parlour_requirements_parse("2C", &s.ParlourRequirements));
    OK(parlour_special_item_unmet(s.ParlourSpecialItem, s.ParlourPlayer, true,
                                  &s.ParlourShortfalls));
    return s;
}

static void free_samples(Samples s) {
    parlour_tile_free(s.ParlourTile);
    parlour_settlers_game_free(s.ParlourSettlersGame);
    parlour_board_free(s.ParlourBoard);
    parlour_player_free(s.ParlourPlayer);
    parlour_special_item_free(s.ParlourSpecialItem);
    parlour_requirements_free(s.ParlourRequirements);
    parlour_shortfalls_free(s.ParlourShortfalls);
}
