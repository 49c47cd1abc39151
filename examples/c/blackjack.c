// Plays three seeded rounds, hitting below 17.
#include "must.h"

static void print_and_free(ParlourEvents *events) {
    int32_t count;
    must(parlour_events_len(events, &count));
    for (int32_t i = 0; i < count; i++) {
        char *text;
        must(parlour_events_get_text(events, i, &text));
        puts(text);
        parlour_string_free(text);
    }
    parlour_events_free(events);
}

static ParlourAction hit_or_stand(const ParlourTable *table, int32_t seat) {
    ParlourTableView *view;
    ParlourHandSummary hand;
    must(parlour_table_view(table, seat, &view));
    must(parlour_table_view_get_hand(view, 0, 0, &hand));
    parlour_table_view_free(view);
    return hand.total < 17 ? PARLOUR_ACTION_HIT : PARLOUR_ACTION_STAND;
}

int main(void) {
    ParlourTable *table;
    int32_t seat;
    must(parlour_table_new(NULL, true, 7, NULL, &table));
    must(parlour_table_sit(table, "Player", 10000, -1, &seat));

    for (int round = 0; round < 3; round++) {
        ParlourEvents *events;
        must(parlour_table_bet(table, seat, 1000));
        must(parlour_table_deal(table, &events));
        for (;;) {
            ParlourPhase phase;
            print_and_free(events);
            must(parlour_table_get_phase(table, &phase));
            if (phase == PARLOUR_PHASE_BETTING) break;
            ParlourAction action =
                phase == PARLOUR_PHASE_OFFERS ? PARLOUR_ACTION_DECLINE : hit_or_stand(table, seat);
            must(parlour_table_act(table, seat, action, &events));
        }
    }

    int64_t chips;
    must(parlour_table_get_chips(table, seat, &chips));
    printf("Chips: %lld\n", (long long)chips);
    parlour_table_free(table);
    return 0;
}
