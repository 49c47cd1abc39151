// Builds the Theater to a win.
#include "must.h"

enum { THEATER = 1 };

int main(void) {
    ParlourSettlersGame *game;
    ParlourPlayer *player;
    ParlourSpecialItem *theater;
    must(parlour_settlers_game_new(4, 10, PARLOUR_WONDERS, NULL, &game));
    must(parlour_settlers_game_get_player(game, 0, &player));
    must(parlour_settlers_game_get_special_item(game, PARLOUR_WONDERS, THEATER, &theater));

    const ParlourResources hand = {.clay = 4, .sheep = 12, .wood = 4};
    const int32_t cities[] = {0x405, 0x609};
    must(parlour_player_set_resources(player, &hand));
    must(parlour_player_set_cities(player, cities, 1));

    if (parlour_special_item_player_pick_item(PARLOUR_WONDERS, game, player, THEATER, 0, NULL)) {
        printf("Refused (%s): %s\n", parlour_last_error_reason(), parlour_last_error_message());
    }

    must(parlour_player_set_cities(player, cities, 2));
    int32_t winner = -1;
    while (winner == -1) {
        char *text;
        must(parlour_special_item_player_pick_item(PARLOUR_WONDERS, game, player, THEATER, 0, NULL));
        must(parlour_special_item_to_string(theater, &text));
        puts(text);
        parlour_string_free(text);
        must(parlour_settlers_game_get_winner(game, &winner));
    }
    printf("Seat %d wins\n", winner);

    parlour_special_item_free(theater);
    parlour_player_free(player);
    parlour_settlers_game_free(game);
    return 0;
}
