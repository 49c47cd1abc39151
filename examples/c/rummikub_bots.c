// Chooses among moves under the strict joker rule, then enters a bot of our own in a match.
#include "must.h"

static void print_choices(const char *rack, const char *table) {
    ParlourRummikubRules strict;
    ParlourMoves *moves;
    int32_t count;
    must(parlour_rummikub_rules_standard(&strict));
    strict.joker_rule = PARLOUR_JOKER_RULE_REPLACE;
    must(parlour_rummikub_moves(rack, table, 3, "{\"keep\": \"j\"}", &strict, &moves));
    must(parlour_moves_len(moves, &count));
    for (int32_t i = 0; i < count; i++) {
        ParlourMove *move;
        char *text;
        must(parlour_moves_get(moves, i, &move));
        must(parlour_move_to_string(move, &text));
        puts(text);
        parlour_string_free(text);
        parlour_move_free(move);
    }
    parlour_moves_free(moves);
}

// Opens, and then draws until it can play its whole rack or the pool is empty. It tries the
// solver's move in a game that it imagines from its view.
static void hoard(ParlourRummikubMatch *match) {
    ParlourRummikubView *view;
    ParlourRummikubSummary now;
    ParlourRummikubGame *imagined;
    bool opened;
    char *action;
    int32_t winner;
    must(parlour_rummikub_match_view(match, &view));
    must(parlour_rummikub_view_get_summary(view, &now));
    must(parlour_rummikub_game_from_view(view, true, 0, &imagined));
    must(parlour_rummikub_game_has_opened(imagined, now.seat, &opened));
    must(parlour_rummikub_game_bot_action(imagined, now.seat, PARLOUR_BOT_SOLVER, &action));
    must(parlour_rummikub_game_act(imagined, now.seat, action, NULL));
    must(parlour_rummikub_game_get_winner(imagined, &winner));

    bool plays = !opened || winner == now.seat || now.pool_size == 0;
    must(parlour_rummikub_match_act(match, plays ? action : "draw"));
    parlour_string_free(action);
    parlour_rummikub_game_free(imagined);
    parlour_rummikub_view_free(view);
}

int main(void) {
    print_choices("r2 r6 b9 b10 j", "r3 r4 r5 j");

    const int32_t bots[] = {PARLOUR_NONE, PARLOUR_BOT_SOLVER};
    ParlourRummikubMatch *match;
    must(parlour_rummikub_match_new(bots, 2, NULL, 20, 1, &match));
    for (bool is_over = false; !is_over;) {
        int32_t own;
        must(parlour_rummikub_match_advance(match, PARLOUR_NONE, &own));
        if (own != PARLOUR_NONE) hoard(match);
        must(parlour_rummikub_match_is_over(match, &is_over));
    }
    ParlourStanding standing;
    must(parlour_rummikub_match_get_standing(match, 0, &standing));
    printf("The hoarder wins %d of 20\n", standing.wins);
    parlour_rummikub_match_free(match);
    return 0;
}
