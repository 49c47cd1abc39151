// Plays three seeded rounds, hitting below 17.
#include "must.h"

static void print_and_free(ParlourBlackjackEvents *events) {
    int32_t count;
    must(parlour_blackjack_events_len(events, &count));
    for (int32_t i = 0; i < count; i++) {
        char *text;
        must(parlour_blackjack_events_get_text(events, i, &text));
        puts(text);
        parlour_string_free(text);
    }
    parlour_blackjack_events_free(events);
}

// The action for the seat to move, or PARLOUR_NONE once the round is over.
static ParlourBlackjackAction decide(const ParlourBlackjackTable *table, int32_t seat) {
    ParlourBlackjackView *view;
    ParlourBlackjackSummary now;
    ParlourBlackjackAction action = PARLOUR_NONE;
    must(parlour_blackjack_table_view(table, seat, &view));
    must(parlour_blackjack_view_get_summary(view, &now));
    if (now.phase == PARLOUR_BLACKJACK_PHASE_OFFERS) {
        action = PARLOUR_BLACKJACK_ACTION_DECLINE;
    } else if (now.phase == PARLOUR_BLACKJACK_PHASE_PLAYING) {
        ParlourHandSummary hand;
        must(parlour_blackjack_view_get_hand(view, seat, now.current_hand, &hand));
        action = hand.total < 17 ? PARLOUR_BLACKJACK_ACTION_HIT : PARLOUR_BLACKJACK_ACTION_STAND;
    }
    parlour_blackjack_view_free(view);
    return action;
}

int main(void) {
    ParlourBlackjackTable *table;
    int32_t seat;
    must(parlour_blackjack_table_new(NULL, true, 7, NULL, &table));
    must(parlour_blackjack_table_sit(table, "Player", 10000, PARLOUR_NONE, &seat));

    for (int round = 0; round < 3; round++) {
        ParlourBlackjackEvents *events;
        ParlourBlackjackAction action;
        must(parlour_blackjack_table_bet(table, seat, 1000));
        must(parlour_blackjack_table_deal(table, &events));
        print_and_free(events);
        while ((action = decide(table, seat)) != PARLOUR_NONE) {
            must(parlour_blackjack_table_act(table, seat, action, &events));
            print_and_free(events);
        }
    }

    int64_t chips;
    must(parlour_blackjack_table_get_chips(table, seat, &chips));
    printf("Chips: %lld\n", (long long)chips);
    parlour_blackjack_table_free(table);
    return 0;
}
