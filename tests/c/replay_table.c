// Replays games of Settlers from standard input, for pytest to compare with the reference data.
// A game starts with "game PLAYERS|RULES|BOARD", and each step is "act SEAT|ACTION|OUTCOME".
#include <stdlib.h>

#include "check.h"

static ParlourSettlersTable *start(int players, const char *options, const char *board) {
    ParlourSettlersRules rules;
    ParlourSettlersTable *table = NULL;
    OK(parlour_settlers_rules_with_options(NULL, options, &rules));
    OK(parlour_settlers_table_new(players, &rules, false, 0, board, &table));
    return table;
}

static void print_seat(const ParlourSettlersTable *table, int seat) {
    ParlourSettlersView *view = NULL;
    ParlourSettlersSeat own;
    ParlourResources hand;
    OK(parlour_settlers_table_view(table, seat, &view));
    OK(parlour_settlers_view_get_seat(view, seat, &own));
    OK(parlour_settlers_view_get_resources(view, &hand));
    printf("[%d, %d, %d, %d, %d] %d %d\n", hand.clay, hand.ore, hand.sheep, hand.wheat, hand.wood,
           own.points, own.route);
    parlour_settlers_view_free(view);
}

// Prints the legal actions, and then every seat as the action leaves it.
static void step(ParlourSettlersTable *table, int seat, const char *action, const char *outcome) {
    char *legal = NULL;
    int32_t players = 0;
    OK(parlour_settlers_table_legal_actions(table, seat, &legal));
    printf("%s\n\n", legal);
    parlour_string_free(legal);
    OK(parlour_settlers_table_act(table, seat, action, outcome, NULL));
    OK(parlour_settlers_table_get_players(table, &players));
    for (int each = 0; each < players; each++) print_seat(table, each);
    puts("");
}

int main(void) {
    ParlourSettlersTable *table = NULL;
    char line[8192];
    while (fgets(line, sizeof line, stdin)) {
        const char *command = strtok(line, " ");
        int number = atoi(strtok(NULL, "|"));
        const char *first = strtok(NULL, "|\n"), *second = strtok(NULL, "\n");
        if (!strcmp(command, "game")) {
            parlour_settlers_table_free(table);
            table = start(number, first, second);
        } else {
            step(table, number, first, second);
        }
    }
    parlour_settlers_table_free(table);
    return failed != 0;
}
