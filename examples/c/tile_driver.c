// The classic TileDriver.
//     cc tile_driver.c $(pkg-config --cflags --libs parlour)
#include <parlour.h>
#include <stdio.h>
#include <stdlib.h>

static void must(ParlourStatus status) {
    if (status != PARLOUR_STATUS_OK) {
        fprintf(stderr, "error: %s\n", parlour_last_error_message());
        exit(EXIT_FAILURE);
    }
}

static void show(const char *label, const ParlourTile *tile) {
    char *text;
    must(parlour_tile_to_string(tile, &text));
    printf("%s: %s\n", label, text);
    parlour_string_free(text);
}

int main(void) {
    puts("Welcome to the Tile Driver");

    puts("\nTesting Constructors");
    ParlourTile *tile1, *tile2, *tile3, *tile4, *tile5;
    must(parlour_tile_new_blank(&tile1));
    must(parlour_tile_new("Red", 5, &tile2));
    must(parlour_tile_new("Purple", 5, &tile3));
    must(parlour_tile_new("Green", 0, &tile4));
    must(parlour_tile_new("Blue", 14, &tile5));
    show("Tile 1: Default Constructor", tile1);
    show("Tile 2: Valid Parameters", tile2);
    show("Tile 3: Invalid color - Tile set to default values", tile3);
    show("Tile 4: Invalid value - Tile set to default values", tile4);
    show("Tile 5: Invalid value - Tile set to default values", tile5);

    puts("\nTesting tradeTiles method with valid trades");
    must(parlour_tile_trade_tiles(tile1, "Blue", 12));
    must(parlour_tile_trade_tiles(tile2, "Red", 7));
    must(parlour_tile_trade_tiles(tile3, "Yellow", 1));
    must(parlour_tile_trade_tiles(tile4, "Green", 10));
    must(parlour_tile_trade_tiles(tile5, "Blue", 13));
    show("Tile 1: valid trade", tile1);
    show("Tile 2: valid trade", tile2);
    show("Tile 3: valid trade", tile3);
    show("Tile 4: valid trade", tile4);
    show("Tile 5: valid trade", tile5);

    // Each of these returns PARLOUR_STATUS_INVALID_VALUE and leaves the tile as it was.
    puts("\nTesting tradeTiles method with invalid trades");
    parlour_tile_trade_tiles(tile3, "Red", 0);
    parlour_tile_trade_tiles(tile4, "Pink", 3);
    parlour_tile_trade_tiles(tile5, "Green", 14);
    show("Tile 3: Invalid value (still Yellow 1)", tile3);
    show("Tile 4: Invalid color (still Green 10)", tile4);
    show("Tile 5: Invalid value (still Blue 13)", tile5);

    puts("\nTesting accessors");
    char *color;
    int32_t value;
    must(parlour_tile_get_color(tile1, &color));
    must(parlour_tile_get_value(tile1, &value));
    printf("Tile 1 Color (Blue): %s\n", color);
    printf("Tile 1 Value (12): %d\n", value);
    parlour_string_free(color);

    puts("\nTesting mutators");
    parlour_tile_set_color(tile1, "Purple");
    parlour_tile_set_value(tile2, 20);
    must(parlour_tile_set_value(tile3, 4));
    must(parlour_tile_set_color(tile4, "Red"));
    must(parlour_tile_set_value(tile5, 8));
    show("Tile 1: Invalid color still Blue 12", tile1);
    show("Tile 2: Invalid value still Red 7", tile2);
    show("Tile 3: Valid value now Yellow 4", tile3);
    show("Tile 4: Valid color now Red 10", tile4);
    show("Tile 5: Valid value now Blue 8", tile5);

    parlour_tile_free(tile1);
    parlour_tile_free(tile2);
    parlour_tile_free(tile3);
    parlour_tile_free(tile4);
    parlour_tile_free(tile5);
    return 0;
}
