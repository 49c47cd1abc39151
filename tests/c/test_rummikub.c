#include "check.h"

static void melds_say_what_their_jokers_stand_for(void) {
    ParlourMelds *melds = NULL;
    ParlourMeld *meld = NULL;
    ParlourPieces *faces = NULL;
    ParlourPiece piece;
    OK(parlour_rummikub_arrange("k3 j k1", NULL, &melds));
    GIVES_TEXT("K1 J K3", parlour_melds_to_string, melds);
    OK(parlour_melds_get(melds, 0, &meld));
    parlour_melds_free(melds);
    GIVES(ParlourMeldKind, PARLOUR_MELD_KIND_RUN, parlour_meld_get_kind, meld);
    OK(parlour_meld_get_faces(meld, &faces));
    OK(parlour_pieces_get(faces, 1, &piece));
    CHECK(piece.color == PARLOUR_COLOR_BLACK && piece.value == 2 && !piece.is_joker);
    parlour_pieces_free(faces);
    parlour_meld_free(meld);

    GIVES(ParlourMelds *, NULL, parlour_rummikub_arrange, "r1 r2", NULL);
    REFUSED(parlour_rummikub_check_table("r1 r2 r4", NULL, &melds), INVALID_VALUE, "bad_meld");
}

static void the_rules_reach_the_solver(void) {
    ParlourRummikubRules rules;
    ParlourPositions *positions = NULL;
    ParlourMoves *moves = NULL;
    ParlourMove *move = NULL;
    OK(parlour_rummikub_rules_standard(&rules));
    rules.opening_may_use_table = true;
    OK(parlour_positions_new(&positions));
    OK(parlour_positions_add(positions, "r1", "", PARLOUR_GOAL_TILES, true, true, NULL));
    OK(parlour_positions_add(positions, "b10-12 r4", "r1-3", PARLOUR_GOAL_TILES, false, true,
                             &rules));
    OK(parlour_positions_solve(positions, PARLOUR_NONE, &moves));
    OK(parlour_moves_get(moves, 1, &move));
    GIVES_TEXT("Play R4 B10 B11 B12", parlour_move_to_string, move);
    rules.copies = 4;
    REFUSED(parlour_rummikub_rules_check(&rules), INVALID_VALUE, "out_of_range");
    rules.copies = 2;
    rules.reserved[7] = 1;
    REFUSED(parlour_rummikub_rules_check(&rules), INVALID_VALUE, "bad_rules");
    parlour_move_free(move);
    parlour_moves_free(moves);
    parlour_positions_free(positions);
}

static void a_turn_draws_or_is_refused(void) {
    ParlourRummikubGame *game = NULL;
    ParlourPieces *drawn = NULL;
    ParlourMove *move = NULL;
    OK(parlour_rummikub_game_new(2, NULL, false, 0, "red, blue, black, orange", &game));
    REFUSED(parlour_rummikub_game_play(game, 0, "g10-12", &move), ILLEGAL_MOVE, "bad_color");
    OK(parlour_rummikub_game_draw(game, 0, &drawn));
    GIVES(int32_t, 1, parlour_pieces_len, drawn);
    GIVES(int32_t, 106 - 29, parlour_rummikub_game_get_pool_size, game);
    parlour_pieces_free(drawn);
    parlour_rummikub_game_free(game);
}

static void a_view_makes_a_game_that_looks_the_same(void) {
    ParlourRummikubGame *game = NULL, *guess = NULL;
    ParlourRummikubView *view = NULL, *guessed_view = NULL;
    ParlourRummikubSummary summary;
    char *json = NULL;
    OK(parlour_rummikub_game_new(3, NULL, true, 1, "rbko", &game));
    OK(parlour_rummikub_game_view(game, 2, &view));
    OK(parlour_rummikub_view_get_summary(view, &summary));
    CHECK(summary.seat == 2 && summary.pool_size == 106 - 42 && summary.winner == PARLOUR_NONE);
    OK(parlour_rummikub_game_from_view(view, true, 2, &guess));
    OK(parlour_rummikub_game_view(guess, 2, &guessed_view));
    OK(parlour_rummikub_view_to_json(view, &json));
    GIVES_TEXT(json, parlour_rummikub_view_to_json, guessed_view);
    parlour_string_free(json);
    parlour_rummikub_view_free(view);
    parlour_rummikub_view_free(guessed_view);
    parlour_rummikub_game_free(game);
    parlour_rummikub_game_free(guess);
}

static void the_strict_rule_and_selections_reach_the_solver(void) {
    ParlourRummikubRules rules;
    ParlourMove *move = NULL;
    ParlourMoves *moves = NULL;
    OK(parlour_rummikub_rules_standard(&rules));
    rules.joker_rule = PARLOUR_JOKER_RULE_REPLACE;
    rules.padding = -1;
    OK(parlour_rummikub_solve_with_options("b9 b10 r7 r2", "r3 r4 r5 j", "{\"keep\": \"R2\"}",
                                           &rules, &move));
    GIVES_TEXT("Play R7", parlour_move_to_string, move);
    OK(parlour_rummikub_moves("b9 b10 r7 r2", "r3 r4 r5 j", 10, NULL, &rules, &moves));
    GIVES(int32_t, 3, parlour_moves_len, moves);
    REFUSED(parlour_rummikub_moves("r4", "", 1, "{\"rules\": {\"jokers\": 0}}", &rules, &moves),
            INVALID_VALUE, "bad_rules");
    rules.joker_rule = 3;
    REFUSED(parlour_rummikub_rules_check(&rules), INVALID_ENUM, "invalid_enum");
    parlour_move_free(move);
    parlour_moves_free(moves);
}

static void a_bot_of_ones_own_plays_a_match(void) {
    static const int32_t bots[] = {PARLOUR_BOT_SOLVER, PARLOUR_NONE};
    ParlourRummikubMatch *match = NULL;
    ParlourStanding standing;
    OK(parlour_rummikub_match_new(bots, 2, NULL, 2, 1, &match));
    REFUSED(parlour_rummikub_match_act(match, "draw"), ILLEGAL_MOVE, "wrong_state");
    GIVES(int32_t, 1, parlour_rummikub_match_advance, match, PARLOUR_NONE);
    REFUSED(parlour_rummikub_match_act(match, "r1 r2"), ILLEGAL_MOVE, "bad_meld");
    CHECK(strstr(parlour_last_error_message(), "bots[1], at turn 2 of the game with seed 1"));
    for (bool is_over = false; !is_over && !failed;) {
        int32_t own;
        OK(parlour_rummikub_match_advance(match, PARLOUR_NONE, &own));
        if (own != PARLOUR_NONE) OK(parlour_rummikub_match_act(match, "draw"));
        OK(parlour_rummikub_match_is_over(match, &is_over));
    }
    OK(parlour_rummikub_match_get_standing(match, 0, &standing));
    CHECK(standing.wins == 2 && standing.win_rate == 1 && standing.mean_score > 0);
    parlour_rummikub_match_free(match);
}

int main(void) {
    the_strict_rule_and_selections_reach_the_solver();
    a_bot_of_ones_own_plays_a_match();
    a_view_makes_a_game_that_looks_the_same();
    melds_say_what_their_jokers_stand_for();
    the_rules_reach_the_solver();
    a_turn_draws_or_is_refused();
    return report();
}
