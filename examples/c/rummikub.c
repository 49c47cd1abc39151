// Solves a position, then lets three bots play a game.
#include "must.h"

static void solve(const char *rack, const char *table) {
    ParlourMove *move;
    ParlourSteps *steps;
    int32_t points, count;
    char *text;
    must(parlour_rummikub_solve(rack, table, PARLOUR_GOAL_TILES, true, true, NULL, &move));
    must(parlour_move_to_string(move, &text));
    must(parlour_move_get_points(move, &points));
    printf("%s for %d points\n", text, points);
    parlour_string_free(text);

    must(parlour_move_get_steps(move, &steps));
    must(parlour_steps_len(steps, &count));
    for (int32_t i = 0; i < count; i++) {
        must(parlour_steps_get_text(steps, i, &text));
        puts(text);
        parlour_string_free(text);
    }
    parlour_steps_free(steps);
    parlour_move_free(move);
}

static void play(uint64_t seed) {
    ParlourRummikubGame *game;
    must(parlour_rummikub_game_new(3, NULL, true, seed, NULL, &game));
    int32_t seat, winner = -1;
    while (winner == -1) {
        ParlourMove *move;
        must(parlour_rummikub_game_get_current_player(game, &seat));
        must(parlour_rummikub_game_play_bot(game, seat, PARLOUR_BOT_SOLVER, &move));
        parlour_move_free(move);
        must(parlour_rummikub_game_get_winner(game, &winner));
    }

    ParlourIntList scores;
    must(parlour_rummikub_game_get_scores(game, &scores));
    printf("Seat %d wins %d\n", winner, scores.data[winner]);
    parlour_int_list_free(&scores);
    parlour_rummikub_game_free(game);
}

int main(void) {
    solve("g4 b4 y8 y12", "r1-4 | y5-7");
    play(1);
    return 0;
}
