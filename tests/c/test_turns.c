// The interface that the games share, warnings, and outputs that overlap inputs.
#include "check.h"

static void a_rummikub_turn_gives_events(void) {
    ParlourRummikubGame *game;
    ParlourRummikubEvents *events;
    ParlourRummikubEvent event;
    OK(parlour_rummikub_game_new(2, NULL, true, 1, NULL, &game));
    GIVES_TEXT("draw", parlour_rummikub_game_legal_actions, game, 0);
    GIVES_TEXT("", parlour_rummikub_game_legal_actions, game, 1);
    REFUSED(parlour_rummikub_game_act(game, 1, "draw", NULL), ILLEGAL_MOVE, "not_your_turn");
    OK(parlour_rummikub_game_act(game, 0, "draw", &events));
    GIVES_TEXT("[{\"kind\":\"draw\",\"seat\":0,\"text\":\"Seat 0 draws a tile\","
               "\"template\":\"{0} draw{s} a tile\"}]",
               parlour_rummikub_events_to_json, events);

    int32_t seat, count;
    do {
        char *action;
        parlour_rummikub_events_free(events);
        OK(parlour_rummikub_game_get_current_player(game, &seat));
        OK(parlour_rummikub_game_bot_action(game, seat, PARLOUR_BOT_SOLVER, &action));
        OK(parlour_rummikub_game_act(game, seat, action, &events));
        OK(parlour_rummikub_events_len(events, &count));
        parlour_string_free(action);
    } while (count == 1);
    OK(parlour_rummikub_events_get(events, 1, &event));
    CHECK(event.kind == PARLOUR_RUMMIKUB_EVENT_KIND_WIN && event.points > 0);
    GIVES(int32_t, event.seat, parlour_rummikub_game_get_winner, game);

    ParlourRummikubView *view;
    ParlourRummikubSummary summary;
    ParlourPieces *rack;
    OK(parlour_rummikub_game_view(game, PARLOUR_NONE, &view));
    OK(parlour_rummikub_view_get_summary(view, &summary));
    OK(parlour_rummikub_view_get_rack(view, &rack));
    CHECK(summary.seat == PARLOUR_NONE);
    GIVES(int32_t, 0, parlour_pieces_len, rack);
    parlour_pieces_free(rack);
    parlour_rummikub_view_free(view);
    parlour_rummikub_events_free(events);
    parlour_rummikub_game_free(game);
}

static void rules_change_in_place_and_a_simulation_warns(void) {
    ParlourBlackjackRules rules;
    OK(parlour_blackjack_rules_preset(PARLOUR_BLACKJACK_PRESET_DOWNTOWN, &rules));
    OK(parlour_blackjack_rules_with_options(&rules, "{\"max_bet\": 500}", &rules));
    CHECK(rules.decks == 2 && rules.max_bet == 500);

    ParlourSimulation *simulation;
    ParlourWarnings *warnings;
    OK(parlour_simulation_new(&rules, NULL, NULL, &simulation));
    OK(parlour_simulation_get_warnings(simulation, &warnings));
    GIVES(int32_t, 1, parlour_warnings_len, warnings);
    GIVES_TEXT("limits_ignored", parlour_warnings_get_reason, warnings, 0);
    parlour_warnings_free(warnings);
    parlour_simulation_free(simulation);
}

int main(void) {
    a_rummikub_turn_gives_events();
    rules_change_in_place_and_a_simulation_warns();
    return report();
}
