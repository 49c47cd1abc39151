// Plays any game in a terminal, against two bots: ./play blackjack|rummikub|settlers [SEED]
#include <string.h>

#include "must.h"

enum { YOU = 0, PLAYERS = 3 };
static const char *const NAMES = "You\nNorth\nEast";

static void print_and_free(char *text) {
    puts(text);
    parlour_string_free(text);
}

static void show(const ParlourGame *game) {
    ParlourData *view;
    char *text;
    must(parlour_game_view(game, YOU, &view));
    must(parlour_data_to_string(view, &text));
    putchar('\n');
    print_and_free(text);
    parlour_data_free(view);
}

// Tells what happened, or why the action is refused.
static void act(ParlourGame *game, int32_t seat, const char *action) {
    ParlourData *events;
    int32_t count;
    if (parlour_game_act(game, seat, action, NULL, &events) != PARLOUR_STATUS_OK) {
        printf("No: %s\n", parlour_last_error_message());
        return;
    }
    must(parlour_data_len(events, "", &count));
    for (int32_t index = 0; index < count; index++) {
        char *line;
        must(parlour_narrate(events, index, NAMES, YOU, &line));
        print_and_free(line);
    }
    parlour_data_free(events);
}

// Returns false at the end of the input.
static bool ask(ParlourGame *game, const char *hint) {
    char typed[1000], *legal;
    show(game);
    printf("Your move, ? for a list, or Enter for \"%s\": ", hint);
    fflush(stdout);
    if (!fgets(typed, sizeof typed, stdin)) return false;
    typed[strcspn(typed, "\r\n")] = '\0';
    if (strcmp(typed, "?") == 0) {
        must(parlour_game_legal_actions(game, YOU, &legal));
        print_and_free(legal);
    } else {
        act(game, YOU, *typed ? typed : hint);
    }
    return true;
}

static int32_t next_seat(const ParlourGame *game) {
    ParlourIntList seats;
    must(parlour_game_seats_to_act(game, &seats));
    int32_t seat = seats.len > 0 ? seats.data[0] : PARLOUR_NONE;
    parlour_int_list_free(&seats);
    return seat;
}

int main(int count, char **arguments) {
    ParlourGame *game;
    uint64_t seed = count > 2 ? strtoull(arguments[2], NULL, 10) : 0;
    must(parlour_game_new(count > 1 ? arguments[1] : "", PLAYERS, NULL, count > 2, seed, &game));
    bool is_playing = true;
    for (int32_t seat; is_playing && (seat = next_seat(game)) != PARLOUR_NONE;) {
        char *action;
        must(parlour_game_bot_action(game, seat, NULL, &action));
        if (seat == YOU) {
            is_playing = ask(game, action);
        } else {
            act(game, seat, action);
        }
        parlour_string_free(action);
    }
    show(game);
    parlour_game_free(game);
    return EXIT_SUCCESS;
}
