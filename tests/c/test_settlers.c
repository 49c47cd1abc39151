#include "check.h"

static void items_are_live_and_keep_their_game_alive(void) {
    ParlourSettlersGame *game = NULL;
    ParlourPlayer *player = NULL;
    ParlourSpecialItem *item = NULL, *listed = NULL, *copy = NULL;
    OK(parlour_settlers_game_new(6, 10, PARLOUR_WONDERS, NULL, &game));
    OK(parlour_settlers_game_get_player(game, 5, &player));
    OK(parlour_special_item_new(player, 0x405, NULL, "S@P", &item));
    OK(parlour_settlers_game_set_special_item(game, "fort", 2, item));
    OK(parlour_settlers_game_get_special_item(game, "fort", 2, &listed));
    OK(parlour_special_item_clone(item, &copy));
    parlour_settlers_game_free(game);

    OK(parlour_special_item_set_level(item, 3));
    REFUSED(parlour_special_item_set_level(item, -1), INVALID_VALUE, "out_of_range");
    REFUSED(parlour_special_item_set_string_value(item, "a|b"), INVALID_VALUE, "bad_text");
    GIVES(int32_t, 3, parlour_special_item_get_level, listed);
    GIVES(int32_t, 0, parlour_special_item_get_level, copy);
    GIVES(char *, NULL, parlour_special_item_get_string_value, listed);

    bool met;
    REFUSED(parlour_special_item_check_requirements(item, player, false, &met), UNSUPPORTED,
            "settlement_at_port");
    parlour_player_free(player);
    parlour_special_item_free(item);
    GIVES(int32_t, 5, parlour_special_item_get_seat, listed);
    parlour_special_item_free(listed);
    parlour_special_item_free(copy);
}

static void a_loaded_game_says_what_a_player_lacks(void) {
    ParlourSettlersGame *first = NULL, *game = NULL;
    ParlourPlayer *player = NULL;
    ParlourSpecialItem *theater = NULL;
    ParlourShortfalls *unmet = NULL;
    ParlourIntList cities = {0};
    char *json = NULL;
    OK(parlour_settlers_game_from_position("{\"players\": [{\"cities\": [7]}]}", &first));
    OK(parlour_settlers_game_to_json(first, &json));
    OK(parlour_settlers_game_from_json(json, &game));
    OK(parlour_settlers_game_get_player(game, 0, &player));
    OK(parlour_player_get_cities(player, &cities));
    CHECK(cities.len == 1 && cities.data[0] == 7);

    OK(parlour_settlers_game_get_special_item(game, PARLOUR_WONDERS, 1, &theater));
    OK(parlour_special_item_unmet(theater, player, true, &unmet));
    GIVES(int32_t, 4, parlour_shortfalls_len, unmet);
    GIVES_TEXT("needs 2 cities, has 1", parlour_shortfalls_get_text, unmet, 0);

    bool paid;
    REFUSED(parlour_special_item_player_pick_item(PARLOUR_WONDERS, first, player, 1, 0, &paid),
            INVALID_VALUE, "other_game");
    REFUSED(parlour_special_item_player_set_item(PARLOUR_WONDERS, game, player, 1, 0, true, &paid),
            ILLEGAL_MOVE, "not_settable");
    parlour_int_list_free(&cities);
    parlour_string_free(json);
    parlour_shortfalls_free(unmet);
    parlour_special_item_free(theater);
    parlour_player_free(player);
    parlour_settlers_game_free(game);
    parlour_settlers_game_free(first);
}

int main(void) {
    items_are_live_and_keep_their_game_alive();
    a_loaded_game_says_what_a_player_lacks();
    return report();
}
