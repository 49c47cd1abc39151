// A bot that looks one action ahead plays three strong ones, and the master reviews its game.
#include <string.h>

#include "must.h"

static double mean_chance(const ParlourSettlersTable *guess, int32_t seat, const char *action) {
    ParlourData *outcomes;
    int32_t count;
    double total = 0;
    must(parlour_settlers_table_outcomes(guess, action, &outcomes));
    must(parlour_data_len(outcomes, "", &count));
    for (int32_t index = 0; index < count; index++) {
        char path[32], *outcome = NULL;
        bool is_certain;
        double probability;
        snprintf(path, sizeof path, "%d.outcome", (int)index);
        must(parlour_data_is_null(outcomes, path, &is_certain));
        if (!is_certain) must(parlour_data_get_text(outcomes, path, &outcome));
        snprintf(path, sizeof path, "%d.probability", (int)index);
        must(parlour_data_get_double(outcomes, path, &probability));

        ParlourSettlersTable *after;
        ParlourDoubleList chances;
        must(parlour_settlers_table_clone(guess, &after));
        must(parlour_settlers_table_act(after, seat, action, outcome, NULL));
        must(parlour_settlers_table_win_chances(after, seat, &chances));
        total += probability * chances.data[seat];
        parlour_double_list_free(&chances);
        parlour_settlers_table_free(after);
        parlour_string_free(outcome);
    }
    parlour_data_free(outcomes);
    return total;
}

static void play(ParlourSettlersTable *table, ParlourRecord *record, int32_t seat, const char *action) {
    must(parlour_settlers_table_act(table, seat, action, NULL, NULL));
    must(parlour_record_act(record, seat, action, NULL, NULL));
}

static void search(ParlourSettlersTable *table, ParlourRecord *record, int32_t seat) {
    ParlourSettlersTable *guess;
    char *actions, *best = NULL;
    double best_chance = -1;
    must(parlour_settlers_table_guess(table, seat, true, 1, &guess));
    must(parlour_settlers_table_legal_actions(guess, seat, &actions));
    for (char *action = strtok(actions, "\n"); action; action = strtok(NULL, "\n")) {
        double chance = mean_chance(guess, seat, action);
        if (chance > best_chance) best = action, best_chance = chance;
    }
    play(table, record, seat, best);
    parlour_string_free(actions);
    parlour_settlers_table_free(guess);
}

static void roll_out_from_halfway(const ParlourRecord *record) {
    int32_t actions;
    ParlourGame *game;
    char *save;
    ParlourSettlersTable *halfway;
    ParlourDoubleList shares;
    must(parlour_record_len(record, &actions));
    must(parlour_record_at(record, actions / 2, &game));
    must(parlour_game_to_json(game, &save));
    must(parlour_settlers_table_from_json(save, &halfway));
    must(parlour_settlers_table_rollouts(halfway, 0, PARLOUR_SETTLERS_BOT_SIMPLE, 100, 1, 1, &shares));
    printf("Halfway, seat 0 won %.2f of its rollouts\n", shares.data[0]);
    parlour_double_list_free(&shares);
    parlour_settlers_table_free(halfway);
    parlour_string_free(save);
    parlour_game_free(game);
}

int main(void) {
    ParlourSettlersRules rules;
    ParlourSettlersTable *table;
    ParlourGame *start;
    ParlourRecord *record;
    char *text;
    must(parlour_settlers_rules_standard(&rules));
    rules.scenario = PARLOUR_SCENARIO_CLASSIC;
    must(parlour_settlers_table_new(4, &rules, true, 1, NULL, &table));
    must(parlour_settlers_table_to_json(table, &text));
    must(parlour_game_from_json(text, &start));
    must(parlour_record_new(start, &record));
    parlour_string_free(text);

    int32_t seat;
    while (must(parlour_settlers_table_get_current_player(table, &seat)), seat != PARLOUR_NONE) {
        if (seat == 0) {
            search(table, record, seat);
        } else {
            must(parlour_settlers_table_bot_action(table, seat, PARLOUR_SETTLERS_BOT_STRONG, &text));
            play(table, record, seat, text);
            parlour_string_free(text);
        }
    }
    must(parlour_settlers_table_get_winner(table, &seat));
    printf("Seat %d wins\n", (int)seat);

    ParlourData *review;
    must(parlour_settlers_review(record, 0, &review));
    must(parlour_data_to_string(review, &text));
    puts(text);
    roll_out_from_halfway(record);

    parlour_string_free(text);
    parlour_data_free(review);
    parlour_record_free(record);
    parlour_game_free(start);
    parlour_settlers_table_free(table);
    return 0;
}
