#include "check.h"

static void cards_and_hands(void) {
    ParlourCard card;
    ParlourHandTotal sum;
    OK(parlour_card_parse("10h", &card));
    CHECK(card.number == 22 && card.rank == 9 && card.suit == 2 && card.value == 10);
    GIVES_TEXT("3H", parlour_card_to_string, 2);
    REFUSED(parlour_card_of(52, &card), INVALID_VALUE, "out_of_range");
    OK(parlour_hand_total("5 A A 5", &sum));
    CHECK(sum.total == 12 && !sum.is_soft);

    ParlourCardImages *images = NULL;
    REFUSED(parlour_card_images_from_bytes((const uint8_t *)"GIF89a", 6, &images), INVALID_VALUE,
            "bad_image");
}

static void a_round_hides_the_hole_card_and_pays_six_to_five(void) {
    ParlourBlackjackRules rules;
    ParlourTable *table = NULL;
    ParlourEvents *events = NULL;
    ParlourEvent event;
    int32_t seat;
    OK(parlour_blackjack_rules_standard(&rules));
    rules.surrender = (ParlourSurrender)9;
    REFUSED(parlour_table_new(&rules, false, 0, NULL, &table), INVALID_ENUM, "invalid_enum");
    rules.surrender = PARLOUR_SURRENDER_LATE;
    rules.blackjack_pays = 1.2;

    OK(parlour_table_new(&rules, false, 0, "AS 9H KD 8C", &table));
    OK(parlour_table_sit(table, "Player", 10000, -1, &seat));
    REFUSED(parlour_table_bet(table, seat, 10001), ILLEGAL_MOVE, "not_enough_chips");
    OK(parlour_table_bet(table, seat, 1000));
    OK(parlour_table_deal(table, &events));
    OK(parlour_events_get(events, 3, &event));
    CHECK(event.kind == PARLOUR_EVENT_KIND_CARD && event.seat == -1 && event.card == -1);
    OK(parlour_events_get(events, 5, &event));
    CHECK(event.outcome == PARLOUR_OUTCOME_BLACKJACK && event.net == 1200);
    GIVES(int64_t, 11200, parlour_table_leave, table, seat);
    parlour_events_free(events);
    parlour_table_free(table);
}

int main(void) {
    cards_and_hands();
    a_round_hides_the_hole_card_and_pays_six_to_five();
    return report();
}
