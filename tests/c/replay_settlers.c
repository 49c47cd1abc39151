// Runs the commands on standard input and prints each outcome, for pytest to compare with the
// reference data: "parse SPEC", "position JSON", "pick SEAT GI PI" and "turn SEAT".
#include "check.h"

static void parse(const char *spec) {
    ParlourRequirements *requirements = NULL;
    char *text = NULL;
    if (!parlour_requirements_parse(spec, &requirements)) {
        OK(parlour_requirements_to_string(requirements, &text));
    }
    puts(text ? text : parlour_last_error_reason());
    parlour_string_free(text);
    parlour_requirements_free(requirements);
}

static void pick(ParlourSettlersGame *game, int seat, int gi, int pi) {
    ParlourPlayer *player = NULL;
    ParlourSpecialItem *wonder = NULL;
    ParlourResources left;
    int32_t level = 0, ships;
    bool paid = false;
    OK(parlour_settlers_game_get_player(game, seat, &player));
    bool refused =
        parlour_special_item_player_pick_item(PARLOUR_WONDERS, game, player, gi, pi, &paid);
    OK(parlour_player_get_special_item(player, PARLOUR_WONDERS, 0, &wonder));
    if (wonder) OK(parlour_special_item_get_level(wonder, &level));
    OK(parlour_player_get_resources(player, &left));
    OK(parlour_player_get_ships_left(player, &ships));
    printf("%s %d %d %d %d %d %d %d %d ", refused ? parlour_last_error_reason() : "ok", paid, level,
           left.clay, left.ore, left.sheep, left.wheat, left.wood, ships);
    parlour_special_item_free(wonder);
    parlour_player_free(player);
}

int main(void) {
    ParlourSettlersGame *game = NULL;
    char line[8192];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        int seat, gi, pi, winner;
        if (!strncmp(line, "parse ", 6)) {
            parse(line + 6);
        } else if (!strncmp(line, "position ", 9)) {
            parlour_settlers_game_free(game);
            OK(parlour_settlers_game_from_position(line + 9, &game));
        } else {
            if (sscanf(line, "pick %d %d %d", &seat, &gi, &pi) == 3) pick(game, seat, gi, pi);
            if (sscanf(line, "turn %d", &seat) == 1) {
                OK(parlour_settlers_game_start_turn(game, seat));
            }
            OK(parlour_settlers_game_get_winner(game, &winner));
            printf("%d\n", winner);
        }
    }
    parlour_settlers_game_free(game);
    return failed != 0;
}
