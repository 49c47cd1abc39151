// A clone starts equal and then goes its own way. Each move here passes NULL for its result.
#include "check.h"

#define SAVES_SAME(expected, type, one, other)             \
    do {                                                   \
        char *first = NULL, *second = NULL;                \
        OK(parlour_##type##_to_json(one, &first));         \
        OK(parlour_##type##_to_json(other, &second));      \
        CHECK((strcmp(first, second) == 0) == (expected)); \
        parlour_string_free(first);                        \
        parlour_string_free(second);                       \
    } while (0)

// `move` is made on `it`: first the original, and then the clone.
#define CHECK_CLONE(Type, type, original, move)       \
    do {                                              \
        Type *clone = NULL, *it = original;           \
        OK(parlour_##type##_clone(original, &clone)); \
        SAVES_SAME(true, type, original, clone);      \
        OK(move);                                     \
        SAVES_SAME(false, type, original, clone);     \
        it = clone;                                   \
        OK(move);                                     \
        SAVES_SAME(true, type, original, clone);      \
        parlour_##type##_free(clone);                 \
    } while (0)

int main(void) {
    ParlourCardDeck *deck = NULL;
    OK(parlour_card_deck_new(1, false, 0, &deck));
    CHECK_CLONE(ParlourCardDeck, card_deck, deck, parlour_card_deck_shuffle(it));
    CHECK_CLONE(ParlourCardDeck, card_deck, deck, parlour_card_deck_deal(it, NULL));
    parlour_card_deck_free(deck);

    ParlourBlackjackTable *table = NULL;
    OK(parlour_blackjack_table_new(NULL, false, 0, "6S 9H 5D 8C", &table));
    OK(parlour_blackjack_table_sit(table, "Player", 1000, 0, NULL));
    OK(parlour_blackjack_table_bet(table, 0, 100));
    CHECK_CLONE(ParlourBlackjackTable, blackjack_table, table,
                parlour_blackjack_table_deal(it, NULL));
    CHECK_CLONE(ParlourBlackjackTable, blackjack_table, table,
                parlour_blackjack_table_act(it, 0, PARLOUR_BLACKJACK_ACTION_DOUBLE, NULL));
    OK(parlour_blackjack_table_leave(table, 0, NULL));
    REFUSED(parlour_blackjack_table_leave(table, 0, NULL), INVALID_VALUE, "empty_seat");
    parlour_blackjack_table_free(table);

    ParlourRummikubGame *rummikub = NULL;
    OK(parlour_rummikub_game_new(2, NULL, false, 0, NULL, &rummikub));
    CHECK_CLONE(ParlourRummikubGame, rummikub_game, rummikub,
                parlour_rummikub_game_draw(it, 0, NULL));
    CHECK_CLONE(ParlourRummikubGame, rummikub_game, rummikub,
                parlour_rummikub_game_play_bot(it, 1, PARLOUR_BOT_SOLVER, NULL));
    parlour_rummikub_game_free(rummikub);

    ParlourSettlersGame *settlers = NULL;
    OK(parlour_settlers_game_new(4, 10, PARLOUR_WONDERS, NULL, &settlers));
    CHECK_CLONE(ParlourSettlersGame, settlers_game, settlers,
                parlour_settlers_game_start_turn(it, 2));
    OK(parlour_settlers_game_check_for_winner(settlers, NULL));
    parlour_settlers_game_free(settlers);
    return report();
}
