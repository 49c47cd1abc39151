// Plans a double-deck game for a Zen counter: the index plays, the bets, and what they earn.
#include <string.h>

#include "must.h"

#define ZEN "\"count\": \"zen\", \"deck_estimate\": \"half\""

// Returns the plays with semicolons between them, as a simulation's options can hold them.
static char *find_plays(const ParlourBlackjackRules *rules) {
    ParlourIndexSearch *search;
    char *plays;
    // So few rounds keep this quick. For plays to rely on, leave them out.
    must(parlour_index_search_new(rules, "{" ZEN ", \"rounds\": 200000}", &search));
    for (bool is_finished = false; !is_finished;) {
        must(parlour_index_search_advance(search, PARLOUR_NONE, &is_finished));
    }
    must(parlour_index_search_get_plays(search, &plays));
    parlour_index_search_free(search);
    for (char *line_end; (line_end = strchr(plays, '\n'));) *line_end = ';';
    return plays;
}

static void print_bets(const ParlourReport *flat) {
    ParlourBets *bets;
    ParlourReport *report;
    double unit, needed, chance;
    const char *limits = "{\"risk\": 0.05, \"spread\": 6, \"min_bet\": 10}";
    must(parlour_report_bets_for(flat, 20000, limits, &bets));
    must(parlour_bets_get_unit(bets, &unit));
    must(parlour_bets_get_report(bets, &report));
    must(parlour_report_bankroll_for(report, unit, 0.01, &needed));
    must(parlour_report_chance_of_goal(report, unit, 20000, 10000, &chance));
    printf("For a 5%% risk, the unit is %.0f; for 1%%, bring %.0f\n", unit, needed);
    printf("The chance of winning 10,000 first: %.3f\n", chance);
    parlour_report_free(report);
    parlour_bets_free(bets);
}

static void print_money(const ParlourBlackjackRules *rules, const char *plays) {
    char options[8192], *bets;
    ParlourSimulation *simulation;
    ParlourReport *flat, *report;
    ParlourMoney money;
    double risk;
    snprintf(options, sizeof options,
             "{" ZEN ", \"rounds\": 500000, \"spots\": {\"4\": 2}, \"indices\": \"%s\"}", plays);
    must(parlour_simulation_new(rules, options, NULL, &simulation));
    must(parlour_simulation_run(simulation, PARLOUR_NONE, &flat));
    must(parlour_report_best_bets(flat, 6, &bets));
    must(parlour_report_with_bets(flat, bets, &report));
    must(parlour_report_money(report, 25, 20000, 100, &money));
    must(parlour_report_trip_ruin(report, 25, 2000, 100, 20, &risk));
    printf("%+.2f an hour, give or take %.2f\n", money.per_hour, money.per_hour_error);
    printf("The risk of losing 2,000 in 20 hours: %.3f\n", risk);
    print_bets(flat);
    parlour_string_free(bets);
    parlour_report_free(report);
    parlour_report_free(flat);
    parlour_simulation_free(simulation);
}

static void print_count(const ParlourBlackjackRules *rules) {
    ParlourBlackjackTable *table;
    ParlourBlackjackView *view;
    ParlourCountReading count;
    int32_t seat;
    must(parlour_blackjack_table_new(rules, false, 0, "5S 6H 4D KC", &table));
    must(parlour_blackjack_table_sit(table, "Player", 10000, PARLOUR_NONE, &seat));
    must(parlour_blackjack_table_bet(table, seat, 2500));
    must(parlour_blackjack_table_deal(table, NULL));
    must(parlour_blackjack_table_view(table, seat, &view));
    must(parlour_blackjack_view_count(view, "zen", PARLOUR_DECK_ESTIMATE_HALF,
                                      PARLOUR_ROUNDING_FLOOR, &count));
    printf("After 5 and 4 against a 6: running %+.0f, true %+d\n", count.running_count,
           count.true_count);
    parlour_blackjack_view_free(view);
    parlour_blackjack_table_free(table);
}

int main(void) {
    ParlourBlackjackRules rules;
    must(parlour_blackjack_rules_standard(&rules));
    rules.decks = 2;
    rules.charlie = 7;
    char *plays = find_plays(&rules);
    printf("The best play: %.*s\n", (int)strcspn(plays, ";"), plays);
    print_money(&rules, plays);
    parlour_string_free(plays);
    ParlourEfficiency efficiency;
    must(parlour_count_efficiency("zen", &rules, NULL, &efficiency));
    printf("Zen's betting correlation: %.2f\n", efficiency.betting);
    print_count(&rules);
    return 0;
}
