// A Settlers table: trades, views, saves and matches.
#include "check.h"

static ParlourSettlersTable *after_setting_up(void) {
    ParlourSettlersTable *table = NULL;
    OK(parlour_settlers_table_new(3, NULL, true, 1, NULL, &table));
    for (int step = 0; step < 12; step++) {
        int32_t seat;
        OK(parlour_settlers_table_get_current_player(table, &seat));
        OK(parlour_settlers_table_play_bot(table, seat, PARLOUR_SETTLERS_BOT_STRONG, NULL));
    }
    return table;
}

static void an_offer_shows_in_every_view(void) {
    ParlourSettlersTable *table = after_setting_up();
    ParlourSettlersView *view;
    ParlourSettlersSeat seat;
    ParlourResources wanted;
    REFUSED(parlour_settlers_table_act(table, 0, "roll", "13", NULL), INVALID_VALUE, "bad_outcome");
    OK(parlour_settlers_table_act(table, 0, "roll", "12", NULL));
    OK(parlour_settlers_table_act(table, 0, "offer 1 ore for 2 wood", NULL, NULL));
    OK(parlour_settlers_table_act(table, 2, "decline", NULL, NULL));

    OK(parlour_settlers_table_view(table, PARLOUR_NONE, &view));
    OK(parlour_settlers_view_get_would_get(view, 0, &wanted));
    OK(parlour_settlers_view_get_seat(view, 2, &seat));
    CHECK(wanted.wood == 2 && seat.stance == PARLOUR_SETTLERS_STANCE_DECLINE);
    GIVES_TEXT("", parlour_settlers_view_get_legal_actions, view);
    GIVES_TEXT("0xB05", parlour_settlers_view_get_robber, view);
    parlour_settlers_view_free(view);
    parlour_settlers_table_free(table);
}

static void a_save_and_a_guess_give_the_same_view(void) {
    ParlourSettlersTable *table = after_setting_up(), *loaded, *guess;
    ParlourSettlersView *view, *guessed;
    char *saved, *seen;
    OK(parlour_settlers_table_to_json(table, &saved));
    OK(parlour_settlers_table_from_json(saved, &loaded));
    OK(parlour_settlers_table_view(loaded, 1, &view));
    OK(parlour_settlers_table_from_view(view, true, 2, &guess));
    OK(parlour_settlers_table_view(guess, 1, &guessed));
    OK(parlour_settlers_view_to_json(view, &seen));
    GIVES_TEXT(seen, parlour_settlers_view_to_json, guessed);
    parlour_string_free(saved);
    parlour_string_free(seen);
    parlour_settlers_view_free(view);
    parlour_settlers_view_free(guessed);
    parlour_settlers_table_free(guess);
    parlour_settlers_table_free(loaded);
    parlour_settlers_table_free(table);
}

// The bot of our own takes the first legal action.
static void a_match_asks_our_own_bot(void) {
    const int32_t bots[] = {PARLOUR_SETTLERS_BOT_STRONG, PARLOUR_NONE};
    ParlourSettlersMatch *contest;
    ParlourStanding standing;
    OK(parlour_settlers_match_new(bots, 2, NULL, 2, 1, &contest));
    for (bool is_over = false; !is_over && !failed;) {
        int32_t entry;
        OK(parlour_settlers_match_advance(contest, 1, &entry));
        if (entry == 1) {
            ParlourSettlersView *view;
            char *legal;
            OK(parlour_settlers_match_view(contest, &view));
            OK(parlour_settlers_view_get_legal_actions(view, &legal));
            OK(parlour_settlers_match_act(contest, strtok(legal, "\n")));
            parlour_string_free(legal);
            parlour_settlers_view_free(view);
        }
        OK(parlour_settlers_match_is_over(contest, &is_over));
    }
    OK(parlour_settlers_match_get_standing(contest, 0, &standing));
    CHECK(standing.wins == 2);
    parlour_settlers_match_free(contest);
}

int main(void) {
    an_offer_shows_in_every_view();
    a_save_and_a_guess_give_the_same_view();
    a_match_asks_our_own_bot();
    return report();
}
