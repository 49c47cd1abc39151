// Input that is almost surely a mistake gets a warning, and real files' forms are read.
#include "check.h"

static void has_warning(ParlourWarnings *warnings, const char *reason) {
    GIVES_TEXT(reason, parlour_warnings_get_reason, warnings, 0);
    parlour_warnings_free(warnings);
}

static void sheets(void) {
    ParlourCardImages *ours, *recut;
    ParlourWarnings *warnings;
    ParlourImage *back;
    OK(parlour_card_images_new(&ours));
    REFUSED(parlour_card_images_with_options(ours, "{\"suits\": \"CHS\"}", &recut), INVALID_VALUE,
            "bad_card");
    OK(parlour_card_images_with_options(ours, "{\"rows\": 8, \"back\": [0, 7]}", &recut));
    OK(parlour_card_images_back(recut, &back));
    GIVES(int32_t, 105, parlour_image_get_height, back);
    OK(parlour_card_images_get_warnings(recut, &warnings));
    has_warning(warnings, "not_card_shaped");
    parlour_image_free(back);
    parlour_card_images_free(recut);
    parlour_card_images_free(ours);
}

static void items_and_resources(void) {
    ParlourSettlersGame *game;
    ParlourSpecialItems *items;
    ParlourSpecialItem *item;
    OK(parlour_settlers_game_new(4, 10, PARLOUR_WONDERS, NULL, &game));
    OK(parlour_settlers_game_get_special_items(game, &items));
    GIVES(int32_t, 5, parlour_special_items_len, items);
    GIVES(int32_t, 1, parlour_special_items_get_slot, items, 0);
    OK(parlour_settlers_game_find_special_item(game, PARLOUR_WONDERS, 3, 0, 1, &item));
    GIVES_TEXT("Monument", parlour_special_item_get_wonder_name, item);
    parlour_special_item_free(item);
    parlour_special_items_free(items);
    parlour_settlers_game_free(game);

    ParlourResources hand = {1, 0, 2, 0, 0}, cost = {1, 0, 0, 0, 0};
    OK(parlour_resources_plus(&hand, &hand, &hand));
    OK(parlour_resources_minus(&hand, &cost, &hand));
    GIVES_TEXT("1 clay, 4 sheep", parlour_resources_to_string, &hand);
}

int main(void) {
    ParlourWarnings *warnings;
    OK(parlour_rummikub_table_get_warnings("r1 r2 r4 | r3 r5 r6", &warnings));
    has_warning(warnings, "not_melds");
    ParlourCard scored = {.number = 12, .value = 13};
    OK(parlour_card_get_warnings_in_a_hand(&scored, &warnings));
    has_warning(warnings, "scores_ignored");
    sheets();
    items_and_resources();
    return report();
}
