// Draws a map, adds a wonder of its own, and lets bots play on it.
#include "must.h"

static const char MAP[] = "name: Gull Rock\n"
                          "ore 10, wool 2 (3:1 ne), hills 5\n"
                          "grain 9, desert, forest 6, wool 11\n"
                          "forest 8 (3:1 w), grain 4, ore 3\n";

static void print_and_free(char *text) {
    puts(text);
    parlour_string_free(text);
}

static void print_last(const ParlourSettlersEvents *events) {
    int32_t count;
    char *text;
    must(parlour_settlers_events_len(events, &count));
    must(parlour_settlers_events_get_text(events, count - 1, &text));
    print_and_free(text);
}

static void let_bots_play_until(ParlourSettlersTable *table, ParlourSettlersPhase last) {
    ParlourSettlersPhase phase;
    do {
        int32_t seat;
        ParlourSettlersEvents *events;
        must(parlour_settlers_table_get_current_player(table, &seat));
        must(parlour_settlers_table_play_bot(table, seat, PARLOUR_SETTLERS_BOT_STRONG, &events));
        must(parlour_settlers_table_get_phase(table, &phase));
        if (phase == PARLOUR_SETTLERS_PHASE_OVER) print_last(events);
        parlour_settlers_events_free(events);
    } while (phase != last);
}

int main(void) {
    ParlourResources cost = {.ore = 2, .wood = 2}, gift = {.ore = 2};
    ParlourSpecialItem *lighthouse;
    ParlourBlueprint *map, *blueprint;
    char *text;
    must(parlour_special_item_new_with_level(NULL, PARLOUR_NONE, 0, "Lighthouse", &cost, "C@P",
                                             &lighthouse));
    must(parlour_blueprint_parse(MAP, &map));
    must(parlour_blueprint_with_wonder(map, lighthouse, 4, 0, &blueprint));
    must(parlour_blueprint_to_string(blueprint, &text));
    print_and_free(text);

    ParlourSettlersTable *table;
    ParlourData *board;
    must(parlour_settlers_table_new_on(blueprint, 2, NULL, true, 1, NULL, &table));
    must(parlour_settlers_table_get_topology(table, &board));
    must(parlour_data_get_text(board, "nodes.0x203.description", &text));
    print_and_free(text);

    ParlourSettlersEvents *events;
    let_bots_play_until(table, PARLOUR_SETTLERS_PHASE_ROLL);
    must(parlour_settlers_table_grant(table, 1, &gift, 1, &events));
    print_last(events);
    let_bots_play_until(table, PARLOUR_SETTLERS_PHASE_OVER);

    parlour_settlers_events_free(events);
    parlour_data_free(board);
    parlour_settlers_table_free(table);
    parlour_blueprint_free(blueprint);
    parlour_blueprint_free(map);
    parlour_special_item_free(lighthouse);
    return 0;
}
