#include "check.h"

static void cards_and_hands(void) {
    ParlourCard card;
    ParlourHandTotal sum;
    OK(parlour_card_parse("10h", &card));
    CHECK(card.number == 22 && card.rank == 9 && card.suit == 2 && card.value == 10);
    GIVES_TEXT("3H", parlour_card_to_string, 2);
    REFUSED(parlour_card_of(52, &card), INVALID_VALUE, "out_of_range");
    GIVES_TEXT("AC 3H", parlour_card_list_to_string, (const int32_t[]){0, 2}, 2);
    OK(parlour_hand_total("5 A A 5", &sum));
    CHECK(sum.total == 12 && !sum.is_soft);

    ParlourCardImages *images = NULL;
    REFUSED(parlour_card_images_from_bytes((const uint8_t *)"GIF89a", 6, &images), INVALID_VALUE,
            "bad_image");
}

static void a_round_hides_the_hole_card_and_pays_six_to_five(void) {
    ParlourBlackjackRules rules;
    ParlourBlackjackTable *table = NULL;
    ParlourBlackjackEvents *events = NULL;
    ParlourBlackjackEvent event;
    int32_t seat;
    OK(parlour_blackjack_rules_standard(&rules));
    rules.surrender = 9;
    REFUSED(parlour_blackjack_table_new(&rules, false, 0, NULL, &table), INVALID_ENUM,
            "invalid_enum");
    rules.surrender = PARLOUR_SURRENDER_LATE;
    rules.blackjack_pays = 1.2f;

    OK(parlour_blackjack_table_new(&rules, false, 0, "AS 9H KD 8C", &table));
    OK(parlour_blackjack_table_sit(table, "Player", 10000, -1, &seat));
    REFUSED(parlour_blackjack_table_bet(table, seat, 10001), ILLEGAL_MOVE, "not_enough_chips");
    OK(parlour_blackjack_table_bet(table, seat, 1000));
    OK(parlour_blackjack_table_deal(table, &events));
    OK(parlour_blackjack_events_get(events, 3, &event));
    CHECK(event.kind == PARLOUR_BLACKJACK_EVENT_KIND_CARD && event.seat == -1 && event.card == -1);
    OK(parlour_blackjack_events_get(events, 5, &event));
    CHECK(event.outcome == PARLOUR_BLACKJACK_OUTCOME_BLACKJACK && event.net == 1200);
    GIVES(int64_t, 11200, parlour_blackjack_table_leave, table, seat);
    parlour_blackjack_events_free(events);
    parlour_blackjack_table_free(table);
}

static void a_view_finds_players_by_their_seats(void) {
    ParlourBlackjackTable *table = NULL;
    ParlourBlackjackEvents *events = NULL;
    ParlourBlackjackView *view = NULL;
    ParlourBlackjackSummary now;
    ParlourHandSummary hand;
    ParlourIntList list;
    OK(parlour_blackjack_table_new(NULL, false, 0, "5S AH 9C 6D KD 8C", &table));
    GIVES(int32_t, 5, parlour_blackjack_table_sit, table, "Right", 100, 5);
    GIVES(int32_t, 1, parlour_blackjack_table_sit, table, "Left", 0, 1);
    OK(parlour_blackjack_table_add_chips(table, 1, 100));
    OK(parlour_blackjack_table_bet(table, 1, 100));
    OK(parlour_blackjack_table_bet(table, 5, 100));
    OK(parlour_blackjack_table_deal(table, &events));
    OK(parlour_blackjack_table_view(table, 5, &view));
    parlour_blackjack_events_free(events);
    parlour_blackjack_table_free(table);

    OK(parlour_blackjack_view_get_summary(view, &now));
    CHECK(now.seat == 5 && now.round == 1 && now.phase == PARLOUR_BLACKJACK_PHASE_PLAYING);
    GIVES_TEXT("Left", parlour_blackjack_view_get_name, view, now.current_player);
    OK(parlour_blackjack_view_get_hand(view, 5, 0, &hand));
    CHECK(hand.is_blackjack);
    REFUSED(parlour_blackjack_view_get_hand(view, 0, 0, &hand), INVALID_VALUE, "empty_seat");
    REFUSED(parlour_blackjack_view_get_hand(view, -2, 0, &hand), INVALID_VALUE, "bad_seat");
    OK(parlour_blackjack_view_get_legal_actions(view, &list));
    CHECK(list.data == NULL && list.len == 0);
    OK(parlour_blackjack_view_get_seats(view, &list));
    CHECK(list.len == 2 && list.data[0] == 1 && list.data[1] == 5);
    parlour_int_list_free(&list);
    parlour_blackjack_view_free(view);
}

int main(void) {
    a_view_finds_players_by_their_seats();
    cards_and_hands();
    a_round_hides_the_hole_card_and_pays_six_to_five();
    return report();
}
