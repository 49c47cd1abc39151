#include "check.h"

int main(void) {
    ParlourTile *tile = NULL, *loaded = NULL;
    REFUSED(parlour_tile_parse("red 14", &tile), INVALID_VALUE, "bad_value");
    CHECK(tile == NULL);

    OK(parlour_tile_new_blank(&tile));
    REFUSED(parlour_tile_set_color(tile, "Red"), INVALID_VALUE, "blank_tile");
    OK(parlour_tile_trade_tiles(tile, "Red", 5));
    REFUSED(parlour_tile_trade_tiles(tile, "Pink", 6), INVALID_VALUE, "bad_color");
    REFUSED(parlour_tile_set_value(tile, INT32_MIN), INVALID_VALUE, "bad_value");
    GIVES_TEXT("Red 5", parlour_tile_to_string, tile);

    char *json = NULL;
    OK(parlour_tile_to_json(tile, &json));
    OK(parlour_tile_from_json(json, &loaded));
    GIVES(bool, true, parlour_tile_equals, tile, loaded);
    GIVES(bool, true, parlour_tile_equals, tile, tile);
    parlour_string_free(json);
    parlour_tile_free(loaded);
    parlour_tile_free(tile);

    REFUSED(parlour_tile_full_set_get(104, &tile), INVALID_VALUE, "out_of_range");
    OK(parlour_tile_full_set_get(103, &tile));
    GIVES_TEXT("Blue 13", parlour_tile_to_string, tile);
    parlour_tile_free(tile);
    return report();
}
