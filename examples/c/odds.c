// Finds a table's exact edge and a hand's best play, then simulates a card counter.
#include "must.h"

int main(void) {
    ParlourAnalysis *analysis;
    ParlourAdvice advice;
    double ev;
    must(parlour_analysis_new(NULL, NULL, 0, -1, &analysis));
    must(parlour_analysis_get_ev(analysis, &ev));
    must(parlour_analysis_hand(analysis, "T 6", "T", &advice));
    printf("A round is worth %+.6f\n", ev);
    printf("16 against a ten: hit %+.6f, stand %+.6f\n", advice.hit, advice.stand);
    parlour_analysis_free(analysis);

    const char *options = "{\"rounds\": 1000000, \"count\": \"hi-lo\","
                          " \"bets\": {\"1\": 1, \"2\": 4, \"3\": 8},"
                          " \"indices\": [\"illustrious-18\"]}";
    ParlourSimulation *simulation;
    ParlourReport *report;
    char *text;
    must(parlour_simulation_new(NULL, options, NULL, &simulation));
    must(parlour_simulation_run(simulation, -1, &report));
    must(parlour_report_to_string(report, &text));
    printf("Counting: %s\n", text);
    parlour_string_free(text);
    parlour_report_free(report);
    parlour_simulation_free(simulation);
    return 0;
}
