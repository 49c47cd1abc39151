// Plays the Wonders: a refusal, a roll that is given, and then three bots to the end.
#include "must.h"

// Prints the events, or only those of wonders and winning, and frees them.
static void tell(ParlourSettlersEvents *events, bool only_highlights) {
    int32_t count;
    must(parlour_settlers_events_len(events, &count));
    for (int32_t i = 0; i < count; i++) {
        ParlourSettlersEvent event;
        char *text;
        must(parlour_settlers_events_get(events, i, &event));
        must(parlour_settlers_events_get_text(events, i, &text));
        bool is_highlight = event.kind == PARLOUR_SETTLERS_EVENT_KIND_WONDER ||
                            event.kind == PARLOUR_SETTLERS_EVENT_KIND_WIN;
        if (is_highlight || !only_highlights) puts(text);
        parlour_string_free(text);
    }
    parlour_settlers_events_free(events);
}

static void let_bots_play_until(ParlourSettlersTable *table, ParlourSettlersPhase last) {
    ParlourSettlersPhase phase;
    do {
        int32_t seat;
        ParlourSettlersEvents *events;
        must(parlour_settlers_table_get_current_player(table, &seat));
        must(parlour_settlers_table_play_bot(table, seat, PARLOUR_SETTLERS_BOT_STRONG, &events));
        tell(events, true);
        must(parlour_settlers_table_get_phase(table, &phase));
    } while (phase != last);
}

int main(void) {
    ParlourSettlersTable *table;
    ParlourSettlersEvents *events;
    must(parlour_settlers_table_new(3, NULL, true, 1, NULL, &table));
    must(parlour_settlers_table_act(table, 0, "settlement 0x809", NULL, &events));
    tell(events, false);
    if (parlour_settlers_table_act(table, 0, "road 0x405-0x406", NULL, NULL) != PARLOUR_STATUS_OK) {
        puts(parlour_last_error_message());
    }

    let_bots_play_until(table, PARLOUR_SETTLERS_PHASE_ROLL);
    must(parlour_settlers_table_act(table, 0, "roll", "8", &events));
    tell(events, false);

    let_bots_play_until(table, PARLOUR_SETTLERS_PHASE_OVER);
    parlour_settlers_table_free(table);
    return 0;
}
