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
    if (strstr(function, "rummikub") || strstr(function, "positions")) return "R1 R2 R3";
    if (!strcmp(parameter, "hand") || !strcmp(parameter, "upcard")) return "T";
    if (!strcmp(parameter, "name")) return "N1";
    if (!strcmp(parameter, "count")) return "zen";
    if (!strcmp(parameter, "color")) return "Red";
    return PARLOUR_WONDERS;
}

static int sample_number(const char *parameter) {
    return strstr(parameter, "players") || !strcmp(parameter, "threads") ? 4 : 0;
}

// Each field is named after its type. The test defines HANDLE_FIELDS, and frees them.
typedef struct {
    const ParlourResources *ParlourResources;
    const ParlourRummikubRules *ParlourRummikubRules;
    const ParlourBlackjackRules *ParlourBlackjackRules;
    const ParlourSettlersRules *ParlourSettlersRules;
    const ParlourCard *ParlourCard;
    HANDLE_FIELDS
} Samples;

static Samples new_samples(void) {
    static const ParlourResources resources = {1, 2, 3, 4, 5};
    static ParlourRummikubRules rummikub;
    static ParlourBlackjackRules blackjack;
    static const ParlourCard card = {2, 2, 2, 3};
    Samples s = {.ParlourResources = &resources, .ParlourCard = &card,
                 .ParlourRummikubRules = &rummikub, .ParlourBlackjackRules = &blackjack};
    OK(parlour_rummikub_rules_standard(&rummikub));
    OK(parlour_blackjack_rules_standard(&blackjack));
    OK(parlour_tile_new("Red", 5, &s.ParlourTile));
    OK(parlour_settlers_game_new(4, 10, PARLOUR_WONDERS, NULL, &s.ParlourSettlersGame));
    OK(parlour_settlers_game_get_board(s.ParlourSettlersGame, &s.ParlourBoard));
    OK(parlour_settlers_game_get_player(s.ParlourSettlersGame, 0, &s.ParlourPlayer));
    OK(parlour_special_item_make_known_item(PARLOUR_WONDERS, 1, &s.ParlourSpecialItem));
    OK(parlour_settlers_game_get_special_items(s.ParlourSettlersGame, &s.ParlourSpecialItems));
    OK(parlour_requirements_parse("2C", &s.ParlourRequirements));
    OK(parlour_special_item_unmet(s.ParlourSpecialItem, s.ParlourPlayer, true,
                                  &s.ParlourShortfalls));

    static ParlourSettlersRules settlers;
    static const int32_t settlers_bots[] = {PARLOUR_NONE, PARLOUR_SETTLERS_BOT_SIMPLE};
    s.ParlourSettlersRules = &settlers;
    OK(parlour_settlers_rules_standard(&settlers));
    OK(parlour_blueprint_built_in(PARLOUR_SCENARIO_CLASSIC, 4, &s.ParlourBlueprint));
    OK(parlour_settlers_table_new(2, NULL, true, 1, NULL, &s.ParlourSettlersTable));
    OK(parlour_settlers_table_play_bot(s.ParlourSettlersTable, 0, PARLOUR_SETTLERS_BOT_SIMPLE,
                                       &s.ParlourSettlersEvents));
    OK(parlour_settlers_table_view(s.ParlourSettlersTable, 0, &s.ParlourSettlersView));
    OK(parlour_settlers_match_new(settlers_bots, 2, NULL, 2, 1, &s.ParlourSettlersMatch));
    OK(parlour_settlers_match_advance(s.ParlourSettlersMatch, 1, NULL));

    OK(parlour_settlers_training_new(NULL, 2, NULL, 1, 1, &s.ParlourSettlersTraining));
    OK(parlour_settlers_training_get_master(s.ParlourSettlersTraining, &s.ParlourSettlersMaster));

    OK(parlour_rummikub_game_new(2, NULL, true, 1, NULL, &s.ParlourRummikubGame));
    OK(parlour_rummikub_game_view(s.ParlourRummikubGame, 0, &s.ParlourRummikubView));
    OK(parlour_rummikub_game_act(s.ParlourRummikubGame, 0, "draw", &s.ParlourRummikubEvents));
    OK(parlour_rummikub_solve("r4", "r1-3", PARLOUR_GOAL_TILES, true, true, NULL, &s.ParlourMove));
    OK(parlour_move_get_played(s.ParlourMove, &s.ParlourPieces));
    OK(parlour_move_get_table(s.ParlourMove, &s.ParlourMelds));
    OK(parlour_move_get_steps(s.ParlourMove, &s.ParlourSteps));
    OK(parlour_melds_get(s.ParlourMelds, 0, &s.ParlourMeld));
    OK(parlour_positions_new(&s.ParlourPositions));
    OK(parlour_positions_add(s.ParlourPositions, "r4", "r1-3", PARLOUR_GOAL_TILES, true, true,
                             NULL));
    OK(parlour_positions_solve(s.ParlourPositions, 1, &s.ParlourMoves));
    static const int32_t bots[] = {PARLOUR_NONE, PARLOUR_BOT_SIMPLE};
    OK(parlour_rummikub_match_new(bots, 2, NULL, 2, 1, &s.ParlourRummikubMatch));
    OK(parlour_rummikub_match_advance(s.ParlourRummikubMatch, 1, NULL));

    OK(parlour_game_new("rummikub", 2, NULL, true, 1, &s.ParlourGame));
    OK(parlour_record_new(s.ParlourGame, &s.ParlourRecord));
    OK(parlour_record_act(s.ParlourRecord, 0, "draw", NULL, &s.ParlourData));

    OK(parlour_card_deck_new(1, true, 1, &s.ParlourCardDeck));
    OK(parlour_card_picture(0, &s.ParlourPicture));
    OK(parlour_picture_render(s.ParlourPicture, 1, &s.ParlourImage));
    ParlourBytes png = {0};
    OK(parlour_image_to_png(s.ParlourImage, &png));
    OK(parlour_card_images_from_bytes_with_options(png.data, png.len, "{\"columns\": 13, \"rows\": 4}",
                                                   &s.ParlourCardImages));
    parlour_bytes_free(&png);

    int32_t seat;
    OK(parlour_blackjack_table_new(NULL, true, 1, "6S 9H 5D 8C", &s.ParlourBlackjackTable));
    OK(parlour_blackjack_table_sit(s.ParlourBlackjackTable, "Player", 1000, 0, &seat));
    OK(parlour_blackjack_table_bet(s.ParlourBlackjackTable, seat, 100));
    OK(parlour_blackjack_table_deal(s.ParlourBlackjackTable, &s.ParlourBlackjackEvents));
    OK(parlour_blackjack_table_view(s.ParlourBlackjackTable, seat, &s.ParlourBlackjackView));

    static const int32_t shoe[] = {2, 0, 0, 0, 0, 2, 0, 2, 2, 9};
    OK(parlour_analysis_new(NULL, shoe, 10, 1, &s.ParlourAnalysis));
    OK(parlour_analysis_chart(s.ParlourAnalysis, &s.ParlourChart));
    // A blackjack that pays 3 to 1 makes a game that wins, and so has bets for a bankroll.
    ParlourBlackjackRules generous = blackjack;
    generous.blackjack_pays = 3;
    OK(parlour_simulation_new(&generous, "{\"rounds\": 5000, \"count\": \"ko\"}", s.ParlourChart,
                              &s.ParlourSimulation));
    OK(parlour_simulation_run(s.ParlourSimulation, 1, &s.ParlourReport));
    OK(parlour_report_bets_for(s.ParlourReport, 1e6, NULL, &s.ParlourBets));
    OK(parlour_index_search_new(NULL, "{\"rounds\": 10000}", &s.ParlourIndexSearch));
    OK(parlour_simulation_get_warnings(s.ParlourSimulation, &s.ParlourWarnings));
    return s;
}
