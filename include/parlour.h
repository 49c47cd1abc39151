// parlour: tabletop game pieces and rules. MIT licence.
//
//  1. Tile
//  2. SpecialItem
//  3. Errors, warnings, strings and lists
//  4. A game of any kind, its data and its record
//  5. Settlers: games and players
//  6. Settlers: boards and resources
//  7. Settlers: requirements
//  8. Settlers: the game in play
//  9. Settlers: scenarios of your own
// 10. Settlers: views
// 11. Settlers: search, and the master bot
// 12. Rummikub: pieces, melds and rules
// 13. Rummikub: the solver
// 14. Rummikub: the game
// 15. Matches between bots
// 16. Playing cards
// 17. Blackjack: hands and rules
// 18. Blackjack: the table
// 19. Blackjack: exact odds and charts
// 20. Blackjack: the simulator
// 21. Blackjack: counting, bets and indices
// 22. Pictures and sprite sheets
//
// Calls     parlour_<type>_<verb>(receiver, inputs, output) returns a ParlourStatus. A call that
//           fails changes nothing and leaves its output unwritten; parlour_last_error_message()
//           says why it failed.
// Pointers  NULL is an error, except for a parameter named *_or_null and an array of length 0.
//           Pass NULL for out_or_null if you do not want the result. Any other pointer must be
//           valid for its type. An output may be the same memory as an input.
// Text      is NUL-terminated UTF-8, in and out.
// Pieces    of Rummikub go in as text in the notation ("r1-3 | R7 G7 J"), and come out as
//           ParlourPieces, which can print themselves in it.
// None      is -1 (PARLOUR_NONE) for a number, and NULL for a pointer or an empty list's data.
// Seats     are numbered from 0, as are indices. A current_player or a winner is a seat.
// Saves     are JSON, which loads in every language and later version.
// Growth    Later versions only add: functions, and values at the end of an enum, which is always
//           an int32_t. No struct changes its size. To edit rules, start from the standard ones,
//           so that their reserved field is zero.
// Ownership Inputs are only borrowed during the call. Every handle, string and list that comes out
//           is yours: free it once, in any order, with its own _free function, which ignores NULL.
// Threads   Any handle may be used from several threads at once, but not while it is being freed.
//           The last error belongs to the OS thread that made the call.

#ifndef PARLOUR_H
#define PARLOUR_H

// Generated from ffi-c/src and ffi-c/preamble.h. Edit those, then run `make header`.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The version of this header. parlour_version() gives that of the library.
#define PARLOUR_VERSION "1.2.0"
#define PARLOUR_VERSION_MAJOR 1
#define PARLOUR_VERSION_MINOR 2
#define PARLOUR_VERSION_PATCH 0
#define PARLOUR_VERSION_AT_LEAST(major, minor) \
    (PARLOUR_VERSION_MAJOR * 1000 + PARLOUR_VERSION_MINOR >= (major) * 1000 + (minor))

// Define PARLOUR_WARN_UNUSED_STATUS before including this file, and the compiler will warn
// wherever a status is ignored. MSVC does so in C++17, or with /analyze.
#if !defined(PARLOUR_WARN_UNUSED_STATUS)
#define PARLOUR_CHECKED
#elif defined(__GNUC__) || defined(__clang__)
#define PARLOUR_CHECKED __attribute__((warn_unused_result))
#elif defined(_MSVC_LANG) && _MSVC_LANG >= 201703L
#define PARLOUR_CHECKED [[nodiscard]]
#elif defined(_MSC_VER)
#define PARLOUR_CHECKED _Check_return_
#else
#define PARLOUR_CHECKED
#endif

// The type key of the wonders, and the key of their scenario.
#define PARLOUR_WONDERS "_SC_WOND"

#ifdef __cplusplus
extern "C" {
#endif

// No seat, no card, no limit, no index, or every core.
#define PARLOUR_NONE -1

// How a call ended.
typedef int32_t ParlourStatus;
enum {
    PARLOUR_STATUS_OK = 0,
    // An input is malformed or out of range.
    PARLOUR_STATUS_INVALID_VALUE = 1,
    // The rules forbid this now.
    PARLOUR_STATUS_ILLEGAL_MOVE = 2,
    // The rules leave this case undefined.
    PARLOUR_STATUS_UNSUPPORTED = 3,
    PARLOUR_STATUS_NULL_POINTER = 4,
    PARLOUR_STATUS_INVALID_UTF8 = 5,
    PARLOUR_STATUS_INVALID_ENUM = 6,
    // A bug in the library, stopped at the boundary.
    PARLOUR_STATUS_PANIC = 7,
};

// =================================================================================================
// 1. Tile
// =================================================================================================

// A tile: "Red", "Green", "Yellow" or "Blue" with a value from 1 to 13, or blank: "NO COLOR 0".
typedef struct ParlourTile ParlourTile;

// The blank tile.
PARLOUR_CHECKED ParlourStatus parlour_tile_new_blank(ParlourTile **out);

// The given tile, or the blank one if the colour or the value is invalid.
PARLOUR_CHECKED ParlourStatus parlour_tile_new(const char *color, int32_t value, ParlourTile **out);

// Reads a tile as people type it ("red 5", "R5"). It fails rather than give the blank tile.
PARLOUR_CHECKED ParlourStatus parlour_tile_parse(const char *spelling, ParlourTile **out);

// The number of tiles in a full set without jokers: 104.
PARLOUR_CHECKED ParlourStatus parlour_tile_full_set_len(int32_t *out);

// One tile of the full set.
PARLOUR_CHECKED ParlourStatus parlour_tile_full_set_get(int32_t index, ParlourTile **out);

// An independent copy.
PARLOUR_CHECKED ParlourStatus parlour_tile_clone(const ParlourTile *tile, ParlourTile **out);

// Frees the tile.
void parlour_tile_free(ParlourTile *tile);

// The name of the colour, or "NO COLOR".
PARLOUR_CHECKED ParlourStatus parlour_tile_get_color(const ParlourTile *tile, char **out);

// The number, or 0 on the blank tile.
PARLOUR_CHECKED ParlourStatus parlour_tile_get_value(const ParlourTile *tile, int32_t *out);

// Whether this is the blank tile.
PARLOUR_CHECKED ParlourStatus parlour_tile_is_blank(const ParlourTile *tile, bool *out);

// Changes the colour. The blank tile refuses.
PARLOUR_CHECKED ParlourStatus parlour_tile_set_color(ParlourTile *tile, const char *color);

// Changes the number. The blank tile refuses.
PARLOUR_CHECKED ParlourStatus parlour_tile_set_value(ParlourTile *tile, int32_t value);

// Changes both parts at once, which also fills a blank tile.
PARLOUR_CHECKED ParlourStatus parlour_tile_trade_tiles(
    ParlourTile *tile, const char *color, int32_t value);

// Whether both have the same colour and value.
PARLOUR_CHECKED ParlourStatus parlour_tile_equals(
    const ParlourTile *tile, const ParlourTile *other, bool *out);

// -1, 0 or 1, as the tile sorts before, with or after the other: by colour, then value.
PARLOUR_CHECKED ParlourStatus parlour_tile_compare(
    const ParlourTile *tile, const ParlourTile *other, int32_t *out);

// The tile in the notation, such as "R5", to pass wherever pieces are. The blank tile refuses.
PARLOUR_CHECKED ParlourStatus parlour_tile_to_piece(const ParlourTile *tile, char **out);

// The tile as text, such as "Red 5".
PARLOUR_CHECKED ParlourStatus parlour_tile_to_string(const ParlourTile *tile, char **out);

// Saves the tile.
PARLOUR_CHECKED ParlourStatus parlour_tile_to_json(const ParlourTile *tile, char **out);

// Loads a saved tile.
PARLOUR_CHECKED ParlourStatus parlour_tile_from_json(const char *json, ParlourTile **out);

// =================================================================================================
// 2. SpecialItem
// =================================================================================================

// The level of a wonder that wins the game.
#define PARLOUR_SC_WOND_WIN_LEVEL 4

// A Settlers special item. Once in a game, it is live: every handle to it sees every change, and
// keeps the game alive.
typedef struct ParlourSpecialItem ParlourSpecialItem;

// A seat of a Settlers game. It is live, and keeps its game alive.
typedef struct ParlourPlayer ParlourPlayer;

// An amount of each Settlers resource. None may be negative.
typedef struct {
    int32_t clay;
    int32_t ore;
    int32_t sheep;
    int32_t wheat;
    int32_t wood;
} ParlourResources;

// An item at level 0 with no string value.
PARLOUR_CHECKED ParlourStatus parlour_special_item_new(
    const ParlourPlayer *player_or_null, int32_t coordinates, const ParlourResources *cost_or_null,
    const char *requirements_or_null, ParlourSpecialItem **out);

// An item with a level and a string value too, each checked as by its setter.
PARLOUR_CHECKED ParlourStatus parlour_special_item_new_with_level(
    const ParlourPlayer *player_or_null, int32_t coordinates, int32_t level,
    const char *string_value_or_null, const ParlourResources *cost_or_null,
    const char *requirements_or_null, ParlourSpecialItem **out);

// A scenario's item. An unknown type key or index gives one with no cost and no requirements.
PARLOUR_CHECKED ParlourStatus parlour_special_item_make_known_item(
    const char *type_key, int32_t index, ParlourSpecialItem **out);

// An independent item with the same fields and owner, in no list.
PARLOUR_CHECKED ParlourStatus parlour_special_item_clone(
    const ParlourSpecialItem *item, ParlourSpecialItem **out);

// Frees this handle. An item in a list stays there.
void parlour_special_item_free(ParlourSpecialItem *item);

// The owner, or NULL. An item that was loaded alone knows only its owner's seat.
PARLOUR_CHECKED ParlourStatus parlour_special_item_get_player(
    const ParlourSpecialItem *item, ParlourPlayer **out);

// Sets or clears the owner. An item in a game's list refuses a player of another game.
PARLOUR_CHECKED ParlourStatus parlour_special_item_set_player(
    ParlourSpecialItem *item, const ParlourPlayer *player_or_null);

// The owner's seat, or -1.
PARLOUR_CHECKED ParlourStatus parlour_special_item_get_seat(
    const ParlourSpecialItem *item, int32_t *out);

// The node or edge where the item stands, or -1.
PARLOUR_CHECKED ParlourStatus parlour_special_item_get_coordinates(
    const ParlourSpecialItem *item, int32_t *out);

// Sets the node or edge, or clears it with -1.
PARLOUR_CHECKED ParlourStatus parlour_special_item_set_coordinates(
    ParlourSpecialItem *item, int32_t coordinates);

// How far the item is built, or how strong it is.
PARLOUR_CHECKED ParlourStatus parlour_special_item_get_level(
    const ParlourSpecialItem *item, int32_t *out);

// Sets the level: 0 or more.
PARLOUR_CHECKED ParlourStatus parlour_special_item_set_level(
    ParlourSpecialItem *item, int32_t level);

// The scenario's text for the item, such as "w1", or NULL.
PARLOUR_CHECKED ParlourStatus parlour_special_item_get_string_value(
    const ParlourSpecialItem *item, char **out);

// Sets or clears it: one line of 1 to 1,000 bytes, with no comma, bar or control character.
PARLOUR_CHECKED ParlourStatus parlour_special_item_set_string_value(
    ParlourSpecialItem *item, const char *string_value_or_null);

// The English name, such as "Theater", or NULL if the string value is not a wonder's.
PARLOUR_CHECKED ParlourStatus parlour_special_item_get_wonder_name(
    const ParlourSpecialItem *item, char **out);

// Whether the item has a cost.
PARLOUR_CHECKED ParlourStatus parlour_special_item_has_cost(
    const ParlourSpecialItem *item, bool *out);

// The cost of the item or of its next level; all zeros if it has none.
PARLOUR_CHECKED ParlourStatus parlour_special_item_get_cost(
    const ParlourSpecialItem *item, ParlourResources *out);

// Sets or clears the cost.
PARLOUR_CHECKED ParlourStatus parlour_special_item_set_cost(
    ParlourSpecialItem *item, const ParlourResources *cost_or_null);

// The item's index in its game's list, or -1.
PARLOUR_CHECKED ParlourStatus parlour_special_item_get_game_index(
    const ParlourSpecialItem *item, int32_t *out);

// Sets the game index, or clears it with -1. This does not move the item.
PARLOUR_CHECKED ParlourStatus parlour_special_item_set_game_index(
    ParlourSpecialItem *item, int32_t index);

// A list of requirements, such as "C@P,5L". It never changes.
typedef struct ParlourRequirements ParlourRequirements;

// What a player must have to get the item.
PARLOUR_CHECKED ParlourStatus parlour_special_item_get_requirements(
    const ParlourSpecialItem *item, ParlourRequirements **out);

// Whether the coordinates, the owner's seat and the level are the same.
PARLOUR_CHECKED ParlourStatus parlour_special_item_equals(
    const ParlourSpecialItem *item, const ParlourSpecialItem *other, bool *out);

// One line about the item.
PARLOUR_CHECKED ParlourStatus parlour_special_item_to_string(
    const ParlourSpecialItem *item, char **out);

// Saves the item.
PARLOUR_CHECKED ParlourStatus parlour_special_item_to_json(
    const ParlourSpecialItem *item, char **out);

// Loads a saved item.
PARLOUR_CHECKED ParlourStatus parlour_special_item_from_json(
    const char *json, ParlourSpecialItem **out);

// Whether the player can pay the cost, if there is one.
PARLOUR_CHECKED ParlourStatus parlour_special_item_check_cost(
    const ParlourSpecialItem *item, const ParlourPlayer *player, bool *out);

// Whether the player meets the requirements and, with check_cost, can pay too. It fails as
// parlour_requirements_are_met does.
PARLOUR_CHECKED ParlourStatus parlour_special_item_check_requirements(
    const ParlourSpecialItem *item, const ParlourPlayer *player, bool check_cost, bool *out);

// What a player lacks for an item, one entry for each lack. It never changes.
typedef struct ParlourShortfalls ParlourShortfalls;

// Every requirement that the player misses and, with check_cost, every resource.
PARLOUR_CHECKED ParlourStatus parlour_special_item_unmet(
    const ParlourSpecialItem *item, const ParlourPlayer *player, bool check_cost,
    ParlourShortfalls **out);

// The Settlers state that special items need; your program keeps it up to date. It lives until
// its last handle, player and item are freed.
typedef struct ParlourSettlersGame ParlourSettlersGame;

// PICK: builds the next level of the wonder at game index gi (pi is 0), checks for a winner, and
// gives whether a cost was paid. A refusal is PARLOUR_STATUS_ILLEGAL_MOVE.
PARLOUR_CHECKED ParlourStatus parlour_special_item_player_pick_item(
    const char *type_key, ParlourSettlersGame *game, const ParlourPlayer *player, int32_t gi,
    int32_t pi, bool *out_or_null);

// SET or CLEAR. The wonders refuse both, with the reason "not_settable".
PARLOUR_CHECKED ParlourStatus parlour_special_item_player_set_item(
    const char *type_key, ParlourSettlersGame *game, const ParlourPlayer *player, int32_t gi,
    int32_t pi, bool is_set, bool *out_or_null);

// Succeeds if the seat could build a level of that wonder on its turn, and else says why not.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_check_wonder(
    const ParlourSettlersGame *game, int32_t seat, int32_t game_index);

// What a seat lacks for a wonder's next level: resources and, for the first, requirements.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_wonder_shortfalls(
    const ParlourSettlersGame *game, int32_t seat, int32_t game_index, ParlourShortfalls **out);

// =================================================================================================
// 3. Errors, warnings, strings and lists
// =================================================================================================

// A list of numbers. Free it with parlour_int_list_free.
typedef struct {
    int32_t *data;
    size_t len;
} ParlourIntList;

// A list of fractions. Free it with parlour_double_list_free.
typedef struct {
    double *data;
    size_t len;
} ParlourDoubleList;

// The bytes of a file, or of pixels. Free them with parlour_bytes_free.
typedef struct {
    uint8_t *data;
    size_t len;
} ParlourBytes;

// Why this thread's last failed call failed, for people; "" before any failure. Do not free it.
// It is valid until the thread's next failure. Each OS thread has its own, so where a task can
// move between threads, as a goroutine can, pin it across the call and this one.
const char *parlour_last_error_message(void);

// The same cause as a stable word, such as "not_your_turn", with the same lifetime.
const char *parlour_last_error_reason(void);

// The version of the library that is linked, such as "1.2.3". Do not free it.
const char *parlour_version(void);

// Frees a string that came from this library. Do not change its length first.
void parlour_string_free(char *string);

// Frees the list's numbers, and leaves it empty.
void parlour_int_list_free(ParlourIntList *list);

// Frees the bytes, and leaves none.
void parlour_bytes_free(ParlourBytes *bytes);

// Frees the list's fractions, and leaves it empty.
void parlour_double_list_free(ParlourDoubleList *list);

// Warnings about input that was legal, but is almost surely a mistake. The list never changes.
typedef struct ParlourWarnings ParlourWarnings;

// Frees the list.
void parlour_warnings_free(ParlourWarnings *warnings);

// How many warnings there are.
PARLOUR_CHECKED ParlourStatus parlour_warnings_len(const ParlourWarnings *warnings, int32_t *out);

// A warning's cause as a stable word, such as "limits_ignored".
PARLOUR_CHECKED ParlourStatus parlour_warnings_get_reason(
    const ParlourWarnings *warnings, int32_t index, char **out);

// A warning's message, for people.
PARLOUR_CHECKED ParlourStatus parlour_warnings_get_message(
    const ParlourWarnings *warnings, int32_t index, char **out);

// =================================================================================================
// 4. A game of any kind, its data and its record
// =================================================================================================

// Blackjack, Rummikub or Settlers in play. Actions are text, and views and events are ParlourData,
// so one loop serves every game. In blackjack, "bet 12.50", "clear_bet" and "deal" are actions too.
typedef struct ParlourGame ParlourGame;

// Starts a game of "blackjack", "rummikub" or "settlers". The rules are a JSON object of its
// options. With is_seeded, the seed gives the same game in every language and version. Each seat
// at blackjack starts with 1,000.00, or 100 of the smallest bet if that is more.
PARLOUR_CHECKED ParlourStatus parlour_game_new(
    const char *kind, int32_t players, const char *rules_or_null, bool is_seeded, uint64_t seed,
    ParlourGame **out);

// An independent copy, with the same chance to come.
PARLOUR_CHECKED ParlourStatus parlour_game_clone(const ParlourGame *game, ParlourGame **out);

// Frees the game.
void parlour_game_free(ParlourGame *game);

// "blackjack", "rummikub" or "settlers".
PARLOUR_CHECKED ParlourStatus parlour_game_get_kind(const ParlourGame *game, char **out);

// Every seat that has a decision; none once the game is over. Between rounds of blackjack it is
// every seat that can cover a bet, and those that have not bet come first.
PARLOUR_CHECKED ParlourStatus parlour_game_seats_to_act(
    const ParlourGame *game, ParlourIntList *out);

// Actions that the seat may take now, one to a line. Larger bets, Rummikub plays and Settlers
// offers are too many to list.
PARLOUR_CHECKED ParlourStatus parlour_game_legal_actions(
    const ParlourGame *game, int32_t seat, char **out);

// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
PARLOUR_CHECKED ParlourStatus parlour_game_default_action(
    const ParlourGame *game, int32_t seat, char **out);

// What one of the game's bots would do. By default that is "exact", "solver" or "strong".
PARLOUR_CHECKED ParlourStatus parlour_game_bot_action(
    const ParlourGame *game, int32_t seat, const char *bot_or_null, char **out);

// A view, a list of events or other plain data, whose fields are read by name. It never changes.
// A path is field names and list indices with dots between, like "seats.1.points", and "" is the
// whole. One that leads nowhere, or to another kind of value, fails with the reason "bad_field".
typedef struct ParlourData ParlourData;

// Takes an action, and gives a list of its events. In Settlers, an outcome may take the place of
// chance.
PARLOUR_CHECKED ParlourStatus parlour_game_act(
    ParlourGame *game, int32_t seat, const char *action, const char *outcome_or_null,
    ParlourData **out_or_null);

// Only what a seat may see or, for PARLOUR_NONE, an onlooker.
PARLOUR_CHECKED ParlourStatus parlour_game_view(
    const ParlourGame *game, int32_t seat, ParlourData **out);

// One of a list of events, as a line for players: with their names, "You" for the seat `you`, and
// no coordinates. The names are one to a line; without them, seats go by their numbers.
PARLOUR_CHECKED ParlourStatus parlour_narrate(
    const ParlourData *events, int32_t index, const char *names_or_null, int32_t you, char **out);

// One line about the game.
PARLOUR_CHECKED ParlourStatus parlour_game_to_string(const ParlourGame *game, char **out);

// Saves the game, just as its own type does. The save holds all that is hidden.
PARLOUR_CHECKED ParlourStatus parlour_game_to_json(const ParlourGame *game, char **out);

// Loads the save of a game of any kind.
PARLOUR_CHECKED ParlourStatus parlour_game_from_json(const char *json, ParlourGame **out);

// Reads any JSON text.
PARLOUR_CHECKED ParlourStatus parlour_data_from_json(const char *json, ParlourData **out);

// Frees the data.
void parlour_data_free(ParlourData *data);

// Whether a value is null, as a view's "winner" is until the game is over.
PARLOUR_CHECKED ParlourStatus parlour_data_is_null(
    const ParlourData *data, const char *path, bool *out);

// Some text.
PARLOUR_CHECKED ParlourStatus parlour_data_get_text(
    const ParlourData *data, const char *path, char **out);

// A whole number.
PARLOUR_CHECKED ParlourStatus parlour_data_get_int(
    const ParlourData *data, const char *path, int64_t *out);

// Any number.
PARLOUR_CHECKED ParlourStatus parlour_data_get_double(
    const ParlourData *data, const char *path, double *out);

// True or false.
PARLOUR_CHECKED ParlourStatus parlour_data_get_bool(
    const ParlourData *data, const char *path, bool *out);

// How many items a list has.
PARLOUR_CHECKED ParlourStatus parlour_data_len(
    const ParlourData *data, const char *path, int32_t *out);

// The names of an object's fields, one to a line.
PARLOUR_CHECKED ParlourStatus parlour_data_get_names(
    const ParlourData *data, const char *path, char **out);

// A copy of one part.
PARLOUR_CHECKED ParlourStatus parlour_data_get_part(
    const ParlourData *data, const char *path, ParlourData **out);

// The data as JSON.
PARLOUR_CHECKED ParlourStatus parlour_data_to_json(const ParlourData *data, char **out);

// A view as a terminal shows it. Other data is given as JSON.
PARLOUR_CHECKED ParlourStatus parlour_data_to_string(const ParlourData *data, char **out);

// The start of a game of Rummikub or Settlers, and up to 40,000 actions since. Like a save, it
// gives away hidden cards.
typedef struct ParlourRecord ParlourRecord;

// Starts a record from a copy of the game as it stands.
PARLOUR_CHECKED ParlourStatus parlour_record_new(const ParlourGame *game, ParlourRecord **out);

// Frees the record.
void parlour_record_free(ParlourRecord *record);

// Plays an action as parlour_game_act does, and notes it.
PARLOUR_CHECKED ParlourStatus parlour_record_act(
    ParlourRecord *record, int32_t seat, const char *action, const char *outcome_or_null,
    ParlourData **out_or_null);

// A copy of the game after the last action.
PARLOUR_CHECKED ParlourStatus parlour_record_get_game(
    const ParlourRecord *record, ParlourGame **out);

// How many actions there are.
PARLOUR_CHECKED ParlourStatus parlour_record_len(const ParlourRecord *record, int32_t *out);

// A list of them. Each has a "seat" and an "action", and an "outcome" if one was given.
PARLOUR_CHECKED ParlourStatus parlour_record_get_actions(
    const ParlourRecord *record, ParlourData **out);

// A copy of the game after so many actions.
PARLOUR_CHECKED ParlourStatus parlour_record_at(
    const ParlourRecord *record, int32_t actions, ParlourGame **out);

// One line about the record.
PARLOUR_CHECKED ParlourStatus parlour_record_to_string(const ParlourRecord *record, char **out);

// Saves the record.
PARLOUR_CHECKED ParlourStatus parlour_record_to_json(const ParlourRecord *record, char **out);

// Loads a record by replaying it, and refuses one that breaks a rule.
PARLOUR_CHECKED ParlourStatus parlour_record_from_json(const char *json, ParlourRecord **out);

// =================================================================================================
// 5. Settlers: games and players
// =================================================================================================

// The phase of a Settlers turn.
typedef int32_t ParlourGameState;
enum {
    PARLOUR_GAME_STATE_ROLL_OR_CARD = 0,
    PARLOUR_GAME_STATE_PLAY1 = 1,
    PARLOUR_GAME_STATE_PLACING_ROAD = 2,
    PARLOUR_GAME_STATE_PLACING_ROBBER = 3,
    PARLOUR_GAME_STATE_WAITING_FOR_DISCARDS = 4,
    // Only in six-seat games.
    PARLOUR_GAME_STATE_SPECIAL_BUILDING = 5,
    PARLOUR_GAME_STATE_OVER = 6,
};

// The ports and the node lists of a Settlers board. It never changes.
typedef struct ParlourBoard ParlourBoard;

// A game of 4 or 6 seats, in PLAY1 with seat 0 to move. The scenario is PARLOUR_WONDERS or none.
// Without a board, a Wonders game has the scenario's own.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_new(
    int32_t max_players, int32_t vp_to_win, const char *scenario_or_null,
    const ParlourBoard *board_or_null, ParlourSettlersGame **out);

// Reads a Wonders position, in the JSON form that the manual gives.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_from_position(
    const char *json, ParlourSettlersGame **out);

// An independent copy, with players and items of its own.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_clone(
    const ParlourSettlersGame *game, ParlourSettlersGame **out);

// Frees this handle. The game lives on while a player or an item refers to it.
void parlour_settlers_game_free(ParlourSettlersGame *game);

// The number of seats.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_max_players(
    const ParlourSettlersGame *game, int32_t *out);

// The target of victory points.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_vp_to_win(
    const ParlourSettlersGame *game, int32_t *out);

// The scenario's key, or NULL.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_scenario(
    const ParlourSettlersGame *game, char **out);

// A copy of the ports and node lists.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_board(
    const ParlourSettlersGame *game, ParlourBoard **out);

// The player in a seat.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_player(
    const ParlourSettlersGame *game, int32_t seat, ParlourPlayer **out);

// The phase of the turn.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_state(
    const ParlourSettlersGame *game, ParlourGameState *out);

// Sets the phase. Leaving OVER takes the win back.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_set_state(
    ParlourSettlersGame *game, ParlourGameState state);

// The seat to move.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_current_player(
    const ParlourSettlersGame *game, int32_t *out);

// Sets the seat to move, and nothing else.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_set_current_player(
    ParlourSettlersGame *game, int32_t seat);

// Makes a seat current, in ROLL_OR_CARD, and checks for a winner. Refused once the game is over.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_start_turn(
    ParlourSettlersGame *game, int32_t seat);

// The winner's seat, or -1.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_winner(
    const ParlourSettlersGame *game, int32_t *out);

// Ends the game if the current player has won, and gives the winner's seat or -1.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_check_for_winner(
    ParlourSettlersGame *game, int32_t *out_or_null);

// One line about the players and the turn.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_to_string(
    const ParlourSettlersGame *game, char **out);

// Saves the game.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_to_json(
    const ParlourSettlersGame *game, char **out);

// Loads a saved game.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_from_json(
    const char *json, ParlourSettlersGame **out);

// Frees this handle. The player stays in the game.
void parlour_player_free(ParlourPlayer *player);

// Whether both are the same seat of the same game.
PARLOUR_CHECKED ParlourStatus parlour_player_equals(
    const ParlourPlayer *player, const ParlourPlayer *other, bool *out);

// The seat's number.
PARLOUR_CHECKED ParlourStatus parlour_player_get_seat(const ParlourPlayer *player, int32_t *out);

// Another handle to the player's game.
PARLOUR_CHECKED ParlourStatus parlour_player_get_game(
    const ParlourPlayer *player, ParlourSettlersGame **out);

// The resource cards in hand.
PARLOUR_CHECKED ParlourStatus parlour_player_get_resources(
    const ParlourPlayer *player, ParlourResources *out);

// Replaces the resource cards in hand.
PARLOUR_CHECKED ParlourStatus parlour_player_set_resources(
    ParlourPlayer *player, const ParlourResources *resources);

// The nodes with a settlement. A city is not a settlement.
PARLOUR_CHECKED ParlourStatus parlour_player_get_settlements(
    const ParlourPlayer *player, ParlourIntList *out);

// Replaces the nodes with a settlement.
PARLOUR_CHECKED ParlourStatus parlour_player_set_settlements(
    ParlourPlayer *player, const int32_t *nodes, size_t nodes_len);

// The nodes with a city.
PARLOUR_CHECKED ParlourStatus parlour_player_get_cities(
    const ParlourPlayer *player, ParlourIntList *out);

// Replaces the nodes with a city.
PARLOUR_CHECKED ParlourStatus parlour_player_set_cities(
    ParlourPlayer *player, const int32_t *nodes, size_t nodes_len);

// The length of the player's longest route of roads and ships.
PARLOUR_CHECKED ParlourStatus parlour_player_get_longest_route(
    const ParlourPlayer *player, int32_t *out);

// Sets the length of the longest route.
PARLOUR_CHECKED ParlourStatus parlour_player_set_longest_route(
    ParlourPlayer *player, int32_t length);

// All victory points, hidden ones included.
PARLOUR_CHECKED ParlourStatus parlour_player_get_total_vp(
    const ParlourPlayer *player, int32_t *out);

// Sets the victory points. Follow it with parlour_settlers_game_check_for_winner.
PARLOUR_CHECKED ParlourStatus parlour_player_set_total_vp(ParlourPlayer *player, int32_t points);

// The ships not yet placed.
PARLOUR_CHECKED ParlourStatus parlour_player_get_ships_left(
    const ParlourPlayer *player, int32_t *out);

// Sets the ships not yet placed: 0 to 15.
PARLOUR_CHECKED ParlourStatus parlour_player_set_ships_left(ParlourPlayer *player, int32_t ships);

// The live item in the game's list, or NULL if that slot is empty.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_special_item(
    const ParlourSettlersGame *game, const char *type_key, int32_t index, ParlourSpecialItem **out);

// The live item at gi in the game's list or, if there is none, the one at pi in a seat's list.
// Any of the three numbers may be -1. It gives NULL if both slots are empty.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_find_special_item(
    const ParlourSettlersGame *game, const char *type_key, int32_t gi, int32_t pi, int32_t seat,
    ParlourSpecialItem **out);

// Fills or clears a slot of the game's list, and makes the item's handle live.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_set_special_item(
    ParlourSettlersGame *game, const char *type_key, int32_t index,
    const ParlourSpecialItem *item_or_null);

// The live item in the player's list, or NULL if that slot is empty.
PARLOUR_CHECKED ParlourStatus parlour_player_get_special_item(
    const ParlourPlayer *player, const char *type_key, int32_t index, ParlourSpecialItem **out);

// Fills or clears a slot of the player's list, and makes the item's handle live.
PARLOUR_CHECKED ParlourStatus parlour_player_set_special_item(
    ParlourPlayer *player, const char *type_key, int32_t index,
    const ParlourSpecialItem *item_or_null);

// The filled slots of a list at one moment, in order of type key and index. The items are live.
typedef struct ParlourSpecialItems ParlourSpecialItems;

// Every item in the game's list.
PARLOUR_CHECKED ParlourStatus parlour_settlers_game_get_special_items(
    const ParlourSettlersGame *game, ParlourSpecialItems **out);

// Every item in the player's list.
PARLOUR_CHECKED ParlourStatus parlour_player_get_special_items(
    const ParlourPlayer *player, ParlourSpecialItems **out);

// Frees the list.
void parlour_special_items_free(ParlourSpecialItems *items);

// How many slots are filled.
PARLOUR_CHECKED ParlourStatus parlour_special_items_len(
    const ParlourSpecialItems *items, int32_t *out);

// The item at a place in this list, counted from 0.
PARLOUR_CHECKED ParlourStatus parlour_special_items_get(
    const ParlourSpecialItems *items, int32_t index, ParlourSpecialItem **out);

// The type key of that item's slot.
PARLOUR_CHECKED ParlourStatus parlour_special_items_get_type_key(
    const ParlourSpecialItems *items, int32_t index, char **out);

// The index of that item's slot.
PARLOUR_CHECKED ParlourStatus parlour_special_items_get_slot(
    const ParlourSpecialItems *items, int32_t index, int32_t *out);

// =================================================================================================
// 6. Settlers: boards and resources
// =================================================================================================

// A board with ports at these nodes, and no node lists.
PARLOUR_CHECKED ParlourStatus parlour_board_new(
    const int32_t *ports, size_t ports_len, ParlourBoard **out);

// A new board: this one with a node list, "N1" to "N9", added or replaced.
PARLOUR_CHECKED ParlourStatus parlour_board_with_node_list(
    const ParlourBoard *board, const char *name, const int32_t *nodes, size_t nodes_len,
    ParlourBoard **out);

// Frees the board.
void parlour_board_free(ParlourBoard *board);

// The nodes that touch a port.
PARLOUR_CHECKED ParlourStatus parlour_board_get_port_nodes(
    const ParlourBoard *board, ParlourIntList *out);

// Whether the board has a node list of this name.
PARLOUR_CHECKED ParlourStatus parlour_board_has_node_list(
    const ParlourBoard *board, const char *name, bool *out);

// The nodes of a list; none if the board lacks it.
PARLOUR_CHECKED ParlourStatus parlour_board_get_node_list(
    const ParlourBoard *board, const char *name, ParlourIntList *out);

// Saves the board.
PARLOUR_CHECKED ParlourStatus parlour_board_to_json(const ParlourBoard *board, char **out);

// Loads a saved board.
PARLOUR_CHECKED ParlourStatus parlour_board_from_json(const char *json, ParlourBoard **out);

// Fails if an amount is negative.
PARLOUR_CHECKED ParlourStatus parlour_resources_check(const ParlourResources *resources);

// Whether there is at least as much of everything as in `other`.
PARLOUR_CHECKED ParlourStatus parlour_resources_contains(
    const ParlourResources *resources, const ParlourResources *other, bool *out);

// Both together.
PARLOUR_CHECKED ParlourStatus parlour_resources_plus(
    const ParlourResources *resources, const ParlourResources *other, ParlourResources *out);

// What is left without `other`. It fails if there is too little of something.
PARLOUR_CHECKED ParlourStatus parlour_resources_minus(
    const ParlourResources *resources, const ParlourResources *other, ParlourResources *out);

// The amounts as text, such as "1 clay, 3 sheep".
PARLOUR_CHECKED ParlourStatus parlour_resources_to_string(
    const ParlourResources *resources, char **out);

// Saves the amounts.
PARLOUR_CHECKED ParlourStatus parlour_resources_to_json(
    const ParlourResources *resources, char **out);

// Loads saved amounts.
PARLOUR_CHECKED ParlourStatus parlour_resources_from_json(const char *json, ParlourResources *out);

// =================================================================================================
// 7. Settlers: requirements
// =================================================================================================

// What a requirement counts: S, C, V or L in the notation.
typedef int32_t ParlourRequirementKind;
enum {
    PARLOUR_REQUIREMENT_KIND_SETTLEMENTS = 0,
    PARLOUR_REQUIREMENT_KIND_CITIES = 1,
    PARLOUR_REQUIREMENT_KIND_VICTORY_POINTS = 2,
    PARLOUR_REQUIREMENT_KIND_LONGEST_ROUTE = 3,
};

// A minimum count, with one of the pieces at a location if there is one.
typedef struct {
    ParlourRequirementKind kind;
    int32_t count;
    bool at_port;
    // 1 to 9 for the node lists N1 to N9, or -1.
    int32_t at_nodes;
} ParlourRequirement;

// Reads a list. The error message gives the position of a mistake.
PARLOUR_CHECKED ParlourStatus parlour_requirements_parse(
    const char *spec, ParlourRequirements **out);

// Frees the list.
void parlour_requirements_free(ParlourRequirements *requirements);

// How many requirements there are.
PARLOUR_CHECKED ParlourStatus parlour_requirements_len(
    const ParlourRequirements *requirements, int32_t *out);

// The requirement at an index.
PARLOUR_CHECKED ParlourStatus parlour_requirements_get(
    const ParlourRequirements *requirements, int32_t index, ParlourRequirement *out);

// One requirement as text, such as "2C".
PARLOUR_CHECKED ParlourStatus parlour_requirements_get_text(
    const ParlourRequirements *requirements, int32_t index, char **out);

// Saves one requirement.
PARLOUR_CHECKED ParlourStatus parlour_requirements_get_json(
    const ParlourRequirements *requirements, int32_t index, char **out);

// Loads one saved requirement, as a list of one.
PARLOUR_CHECKED ParlourStatus parlour_requirements_from_json(
    const char *json, ParlourRequirements **out);

// The whole list as text that parlour_requirements_parse reads.
PARLOUR_CHECKED ParlourStatus parlour_requirements_to_string(
    const ParlourRequirements *requirements, char **out);

// Whether the player meets them all. Reaching "S@P" is PARLOUR_STATUS_UNSUPPORTED, and reaching
// a node list that the board lacks is PARLOUR_STATUS_INVALID_VALUE.
PARLOUR_CHECKED ParlourStatus parlour_requirements_are_met(
    const ParlourRequirements *requirements, const ParlourPlayer *player, bool *out);

// Frees the list.
void parlour_shortfalls_free(ParlourShortfalls *shortfalls);

// How many shortfalls there are.
PARLOUR_CHECKED ParlourStatus parlour_shortfalls_len(
    const ParlourShortfalls *shortfalls, int32_t *out);

// What is lacking: a resource's name, "settlements", "cities", "total_vp" or "longest_route".
PARLOUR_CHECKED ParlourStatus parlour_shortfalls_get_what(
    const ParlourShortfalls *shortfalls, int32_t index, char **out);

// How many are needed.
PARLOUR_CHECKED ParlourStatus parlour_shortfalls_get_needed(
    const ParlourShortfalls *shortfalls, int32_t index, int32_t *out);

// How many the player has.
PARLOUR_CHECKED ParlourStatus parlour_shortfalls_get_has(
    const ParlourShortfalls *shortfalls, int32_t index, int32_t *out);

// Where they are counted: "P", a node list's name, or NULL for everywhere.
PARLOUR_CHECKED ParlourStatus parlour_shortfalls_get_location(
    const ParlourShortfalls *shortfalls, int32_t index, char **out);

// The lack as text, such as "needs 2 cities, has 1".
PARLOUR_CHECKED ParlourStatus parlour_shortfalls_get_text(
    const ParlourShortfalls *shortfalls, int32_t index, char **out);

// =================================================================================================
// 8. Settlers: the game in play
// =================================================================================================

// Which game of Settlers is played.
typedef int32_t ParlourScenario;
enum {
    PARLOUR_SCENARIO_WONDERS = 0,
    // One island, on which points alone win.
    PARLOUR_SCENARIO_CLASSIC = 1,
    // One large island, and small ones that are worth sailing to.
    PARLOUR_SCENARIO_NEW_SHORES = 2,
    // Several islands of a size, any of which may be home.
    PARLOUR_SCENARIO_FOUR_ISLANDS = 3,
    // A desert cuts off a strip of land, and small islands lie out to sea.
    PARLOUR_SCENARIO_THROUGH_THE_DESERT = 4,
};

// What the others may do between turns, in a game of Settlers for 5 or 6.
typedef int32_t ParlourFiveSix;
enum {
    // Every other seat may build.
    PARLOUR_FIVE_SIX_SPECIAL_BUILDING = 0,
    // The third seat onward takes a turn with no roll and no offers.
    PARLOUR_FIVE_SIX_PAIRED = 1,
};

// The scenario and the house rules. Wherever they may be NULL, that means the standard ones.
typedef struct {
    ParlourScenario scenario;
    // 3 to 20, or PARLOUR_NONE for the scenario's own.
    int32_t vp_to_win;
    // Whether the bank has 19 of each resource, or 24 for 5 or 6 players, rather than 800.
    bool limited_bank;
    // The most cards that are safe from a 7, from 3 to 30. Zero stands for 7.
    int32_t discard_limit;
    ParlourFiveSix five_six;
    // Whether the robber must keep away from rivals who show under 3 points.
    bool friendly_robber;
    // Whether offers between players are forbidden.
    bool no_player_trades;
    // Zero. Later versions' options go here.
    uint32_t reserved[13];
} ParlourSettlersRules;

// The Wonders, to the scenario's own target and with a limited bank, to use or to edit.
PARLOUR_CHECKED ParlourStatus parlour_settlers_rules_standard(ParlourSettlersRules *out);

// Fails if a field is out of its range.
PARLOUR_CHECKED ParlourStatus parlour_settlers_rules_check(const ParlourSettlersRules *rules);

// The rules with some fields replaced, from a JSON object such as {"scenario": "classic"}.
PARLOUR_CHECKED ParlourStatus parlour_settlers_rules_with_options(
    const ParlourSettlersRules *rules_or_null, const char *json, ParlourSettlersRules *out);

// The points that win: vp_to_win, or else the scenario's own.
PARLOUR_CHECKED ParlourStatus parlour_settlers_rules_get_target(
    const ParlourSettlersRules *rules_or_null, int32_t *out);

// Saves the rules.
PARLOUR_CHECKED ParlourStatus parlour_settlers_rules_to_json(
    const ParlourSettlersRules *rules_or_null, char **out);

// Loads saved rules.
PARLOUR_CHECKED ParlourStatus parlour_settlers_rules_from_json(
    const char *json, ParlourSettlersRules *out);

// The cost of a "road", a "ship", a "settlement", a "city" or a development "card".
PARLOUR_CHECKED ParlourStatus parlour_settlers_cost_of(const char *purchase, ParlourResources *out);

// A game of Settlers in play, for 2 to 6 players.
typedef struct ParlourSettlersTable ParlourSettlersTable;

// What a game of Settlers is waiting for.
typedef int32_t ParlourSettlersPhase;
enum {
    // A seat places one of its first two settlements.
    PARLOUR_SETTLERS_PHASE_SETUP_SETTLEMENT = 0,
    // It places a road or a ship beside that settlement.
    PARLOUR_SETTLERS_PHASE_SETUP_ROAD = 1,
    // The turn has begun. The seat rolls, or first plays a card.
    PARLOUR_SETTLERS_PHASE_ROLL = 2,
    // Seats discard after a 7.
    PARLOUR_SETTLERS_PHASE_DISCARD = 3,
    // The seat moves the robber.
    PARLOUR_SETTLERS_PHASE_ROBBER = 4,
    // It chooses whom to rob.
    PARLOUR_SETTLERS_PHASE_ROB = 5,
    // Seats take what gold or a year of plenty has earned them.
    PARLOUR_SETTLERS_PHASE_TAKE = 6,
    // The dice are rolled. The seat builds and trades until it ends its turn.
    PARLOUR_SETTLERS_PHASE_BUILD = 7,
    // It places the free pieces of "road_building".
    PARLOUR_SETTLERS_PHASE_ROAD_BUILDING = 8,
    // Its offer is open.
    PARLOUR_SETTLERS_PHASE_OFFER = 9,
    // With 5 or 6 players, another seat builds between turns.
    PARLOUR_SETTLERS_PHASE_SPECIAL_BUILDING = 10,
    // The seat whose turn it was has won.
    PARLOUR_SETTLERS_PHASE_OVER = 11,
};

// A computer player of Settlers. It uses only what its seat may know.
typedef int32_t ParlourSettlersBot;
enum {
    // Takes any legal action, each as likely as another.
    PARLOUR_SETTLERS_BOT_RANDOM = 0,
    // Settles on good numbers and builds what it can, with no plan.
    PARLOUR_SETTLERS_BOT_SIMPLE = 1,
    // Works out its quickest way to win, and builds, trades and answers offers to suit that.
    PARLOUR_SETTLERS_BOT_STRONG = 2,
    // Searches its turn with a network that it learned by playing itself. It alone makes offers.
    PARLOUR_SETTLERS_BOT_MASTER = 3,
    // The master, which answers offers but opens none.
    PARLOUR_SETTLERS_BOT_QUIET_MASTER = 4,
};

// Starts a game. With is_seeded, the seed gives the same game in every language and version;
// without, the system's randomness does. A board is JSON, as a view gives it, or rows like
// "ore 10, wool 2 / ...". By default, one is shuffled.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_new(
    int32_t players, const ParlourSettlersRules *rules_or_null, bool is_seeded, uint64_t seed,
    const char *board_or_null, ParlourSettlersTable **out);

// A game of Settlers at one moment, with only the counts of the other hands. It never changes.
typedef struct ParlourSettlersView ParlourSettlersView;

// A game that looks the same from the view's seat, with the cards that it cannot see dealt at
// random. A bot can try actions and look ahead in it without cheating.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_from_view(
    const ParlourSettlersView *view, bool is_seeded, uint64_t seed, ParlourSettlersTable **out);

// An independent copy, with the same dice to come until it is reseeded.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_clone(
    const ParlourSettlersTable *table, ParlourSettlersTable **out);

// Gives the game new dice and draws. The cards that the seats hold stay as they are.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_reseed(
    ParlourSettlersTable *table, bool is_seeded, uint64_t seed);

// Frees the table.
void parlour_settlers_table_free(ParlourSettlersTable *table);

// The number of seats.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_get_players(
    const ParlourSettlersTable *table, int32_t *out);

// The scenario and the house rules.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_get_rules(
    const ParlourSettlersTable *table, ParlourSettlersRules *out);

// What the game is waiting for.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_get_phase(
    const ParlourSettlersTable *table, ParlourSettlersPhase *out);

// The seat to decide, or -1 once the game is over. Several seats may have to discard, take or
// answer at once, and this is then the first of them.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_get_current_player(
    const ParlourSettlersTable *table, int32_t *out);

// Every seat that has a decision, with the current player first.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_seats_to_act(
    const ParlourSettlersTable *table, ParlourIntList *out);

// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_default_action(
    const ParlourSettlersTable *table, int32_t seat, char **out);

// Whether somebody has won.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_is_over(
    const ParlourSettlersTable *table, bool *out);

// The winner's seat, or -1 until the game is over.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_get_winner(
    const ParlourSettlersTable *table, int32_t *out);

// Everything that the seat may do now, one action to a line, except for making offers.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_legal_actions(
    const ParlourSettlersTable *table, int32_t seat, char **out);

// What came of one action in Settlers, in order. It never changes.
typedef struct ParlourSettlersEvents ParlourSettlersEvents;

// Takes an action, such as "road 0x405-0x406", and gives its events. An outcome takes the place of
// chance: "2" to "12" for a roll, the card that is bought, or the resource that is stolen.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_act(
    ParlourSettlersTable *table, int32_t seat, const char *action, const char *outcome_or_null,
    ParlourSettlersEvents **out_or_null);

// What a bot would do for the seat.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_bot_action(
    const ParlourSettlersTable *table, int32_t seat, ParlourSettlersBot bot, char **out);

// Lets a bot take one action for the seat, and gives its events.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_play_bot(
    ParlourSettlersTable *table, int32_t seat, ParlourSettlersBot bot,
    ParlourSettlersEvents **out_or_null);

// Only what a seat may see or, for PARLOUR_NONE, an onlooker.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_view(
    const ParlourSettlersTable *table, int32_t seat, ParlourSettlersView **out);

// A copy of the position, whose wonders are special items. It has 4 or 6 seats, and shows every
// seat's resources and hidden points.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_position(
    const ParlourSettlersTable *table, ParlourSettlersGame **out);

// One line about the game, and who must do what.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_to_string(
    const ParlourSettlersTable *table, char **out);

// Saves the game. The save holds every hand and the dice to come.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_to_json(
    const ParlourSettlersTable *table, char **out);

// Loads a saved game.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_from_json(
    const char *json, ParlourSettlersTable **out);

// What sort of thing happened in Settlers. Most are named after the action that the seat took.
typedef int32_t ParlourSettlersEventKind;
enum {
    PARLOUR_SETTLERS_EVENT_KIND_SETTLEMENT = 0,
    PARLOUR_SETTLERS_EVENT_KIND_CITY = 1,
    PARLOUR_SETTLERS_EVENT_KIND_ROAD = 2,
    PARLOUR_SETTLERS_EVENT_KIND_SHIP = 3,
    PARLOUR_SETTLERS_EVENT_KIND_MOVE_SHIP = 4,
    // Only the seat's own view shows the card.
    PARLOUR_SETTLERS_EVENT_KIND_BUY_CARD = 5,
    PARLOUR_SETTLERS_EVENT_KIND_KNIGHT = 6,
    PARLOUR_SETTLERS_EVENT_KIND_ROAD_BUILDING = 7,
    PARLOUR_SETTLERS_EVENT_KIND_YEAR_OF_PLENTY = 8,
    PARLOUR_SETTLERS_EVENT_KIND_MONOPOLY = 9,
    PARLOUR_SETTLERS_EVENT_KIND_TRADE = 10,
    // Its number is the wonder's index.
    PARLOUR_SETTLERS_EVENT_KIND_WONDER = 11,
    // Its number is the sum of the dice.
    PARLOUR_SETTLERS_EVENT_KIND_ROLL = 12,
    PARLOUR_SETTLERS_EVENT_KIND_DISCARD = 13,
    PARLOUR_SETTLERS_EVENT_KIND_TAKE = 14,
    PARLOUR_SETTLERS_EVENT_KIND_ROBBER = 15,
    // Only the two seats' own views show the card.
    PARLOUR_SETTLERS_EVENT_KIND_ROB = 16,
    PARLOUR_SETTLERS_EVENT_KIND_END_TURN = 17,
    // Its lost and gained are what the seat would give and get.
    PARLOUR_SETTLERS_EVENT_KIND_OFFER = 18,
    PARLOUR_SETTLERS_EVENT_KIND_ACCEPT = 19,
    PARLOUR_SETTLERS_EVENT_KIND_DECLINE = 20,
    PARLOUR_SETTLERS_EVENT_KIND_CONFIRM = 21,
    PARLOUR_SETTLERS_EVENT_KIND_CANCEL = 22,
    // The seat's buildings paid it.
    PARLOUR_SETTLERS_EVENT_KIND_COLLECT = 23,
    // The bank could not pay the seat number cards.
    PARLOUR_SETTLERS_EVENT_KIND_SHORTAGE = 24,
    // The seat may take number cards of its choice.
    PARLOUR_SETTLERS_EVENT_KIND_GOLD = 25,
    // The seat must discard number cards.
    PARLOUR_SETTLERS_EVENT_KIND_MUST_DISCARD = 26,
    // The seat gave up cards to a monopoly.
    PARLOUR_SETTLERS_EVENT_KIND_HAND_OVER = 27,
    // The seat has gained the longest route, of length number.
    PARLOUR_SETTLERS_EVENT_KIND_LONGEST_ROUTE = 28,
    // The seat has lost the longest route, and nobody holds it.
    PARLOUR_SETTLERS_EVENT_KIND_ROUTE_LOST = 29,
    // The seat has gained the largest army, of number knights.
    PARLOUR_SETTLERS_EVENT_KIND_LARGEST_ARMY = 30,
    // The seat has won with number points.
    PARLOUR_SETTLERS_EVENT_KIND_WIN = 31,
    PARLOUR_SETTLERS_EVENT_KIND_PIRATE = 32,
    // The host gave the seat resources, or `number` points.
    PARLOUR_SETTLERS_EVENT_KIND_GRANT = 33,
};

// Something that everyone at a Settlers table may see.
typedef struct {
    ParlourSettlersEventKind kind;
    // Who did it, or to whom it happened.
    int32_t seat;
    // The seat that was robbed, traded with, paid, or deprived of an award; otherwise -1.
    int32_t other_seat;
    // As the kind says; otherwise -1.
    int32_t number;
} ParlourSettlersEvent;

// Frees the list.
void parlour_settlers_events_free(ParlourSettlersEvents *events);

// How many events there are.
PARLOUR_CHECKED ParlourStatus parlour_settlers_events_len(
    const ParlourSettlersEvents *events, int32_t *out);

// The event at an index.
PARLOUR_CHECKED ParlourStatus parlour_settlers_events_get(
    const ParlourSettlersEvents *events, int32_t index, ParlourSettlersEvent *out);

// The event as a line of the game's log, such as "Seat 0 rolls 8".
PARLOUR_CHECKED ParlourStatus parlour_settlers_events_get_text(
    const ParlourSettlersEvents *events, int32_t index, char **out);

// The node, edge or hex where a piece went, or NULL if none did.
PARLOUR_CHECKED ParlourStatus parlour_settlers_events_get_place(
    const ParlourSettlersEvents *events, int32_t index, char **out);

// The resources that the seat got, or would get by its offer.
PARLOUR_CHECKED ParlourStatus parlour_settlers_events_get_gained(
    const ParlourSettlersEvents *events, int32_t index, ParlourResources *out);

// The resources that it paid or gave up, or would give by its offer.
PARLOUR_CHECKED ParlourStatus parlour_settlers_events_get_lost(
    const ParlourSettlersEvents *events, int32_t index, ParlourResources *out);

// The events as a JSON list, to send to players.
PARLOUR_CHECKED ParlourStatus parlour_settlers_events_to_json(
    const ParlourSettlersEvents *events, char **out);

// The events as a list of data, as parlour_narrate takes them.
PARLOUR_CHECKED ParlourStatus parlour_settlers_events_get_data(
    const ParlourSettlersEvents *events, ParlourData **out);

// =================================================================================================
// 9. Settlers: scenarios of your own
// =================================================================================================

// A scenario of Settlers: a map, its regions, the pirate and the wonders. It never changes, and
// one that exists can be played.
typedef struct ParlourBlueprint ParlourBlueprint;

// The blueprint that a built-in scenario uses for so many players.
PARLOUR_CHECKED ParlourStatus parlour_blueprint_built_in(
    ParlourScenario scenario, int32_t players, ParlourBlueprint **out);

// Reads a map that is drawn as rows of text, or JSON: a blueprint's keys, or its save.
PARLOUR_CHECKED ParlourStatus parlour_blueprint_parse(const char *source, ParlourBlueprint **out);

// A copy with one more wonder, whose name is the item's string value. It has so many levels, and
// each is worth so many points.
PARLOUR_CHECKED ParlourStatus parlour_blueprint_with_wonder(
    const ParlourBlueprint *blueprint, const ParlourSpecialItem *item, int32_t levels,
    int32_t points, ParlourBlueprint **out);

// Frees the blueprint.
void parlour_blueprint_free(ParlourBlueprint *blueprint);

// Its keys, such as "name" and "wonders".
PARLOUR_CHECKED ParlourStatus parlour_blueprint_get_data(
    const ParlourBlueprint *blueprint, ParlourData **out);

// One line about it.
PARLOUR_CHECKED ParlourStatus parlour_blueprint_to_string(
    const ParlourBlueprint *blueprint, char **out);

// Saves it.
PARLOUR_CHECKED ParlourStatus parlour_blueprint_to_json(
    const ParlourBlueprint *blueprint, char **out);

// As parlour_settlers_table_new, with the blueprint in the place of the rules' scenario.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_new_on(
    const ParlourBlueprint *blueprint, int32_t players, const ParlourSettlersRules *rules_or_null,
    bool is_seeded, uint64_t seed, const char *board_or_null, ParlourSettlersTable **out);

// The blueprint that a game is played on.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_get_blueprint(
    const ParlourSettlersTable *table, ParlourBlueprint **out);

// How the board fits together, the sea included. "hexes.0x305" has a "terrain", a "number",
// "nodes" and a "centre". "nodes.0x405" has "hexes", "edges", "neighbours", a "centre", a "port",
// a "region" and a "description". "edges.0x405-0x406" has "ends" and a "centre". "node_lists.N1"
// has "words" and "nodes". A centre is x and y, in units of a hex's side.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_get_topology(
    const ParlourSettlersTable *table, ParlourData **out);

// Gives a seat resources from the bank, or points, for a host's own rules. That can be done before
// a roll, and while a seat builds.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_grant(
    ParlourSettlersTable *table, int32_t seat, const ParlourResources *resources_or_null,
    int32_t points, ParlourSettlersEvents **out_or_null);

// Makes the same grant in a record of Settlers, and notes it.
PARLOUR_CHECKED ParlourStatus parlour_record_grant(
    ParlourRecord *record, int32_t seat, const ParlourResources *resources_or_null, int32_t points,
    ParlourData **out_or_null);

// An action taken apart: its "text" and "kind", and then its "place", "origin", "resource",
// "wanted", "number", "give" and "get", each null if it has none.
PARLOUR_CHECKED ParlourStatus parlour_settlers_action_parse(const char *action, ParlourData **out);

// =================================================================================================
// 10. Settlers: views
// =================================================================================================

// A development card.
typedef int32_t ParlourDevelopmentCard;
enum {
    // It moves the robber, and counts toward the largest army.
    PARLOUR_DEVELOPMENT_CARD_KNIGHT = 0,
    // It gives two free roads or ships.
    PARLOUR_DEVELOPMENT_CARD_ROAD_BUILDING = 1,
    // It gives two resources from the bank.
    PARLOUR_DEVELOPMENT_CARD_YEAR_OF_PLENTY = 2,
    // It takes all of one resource from the other players.
    PARLOUR_DEVELOPMENT_CARD_MONOPOLY = 3,
    // It is never played, and counts as a point that the others cannot see.
    PARLOUR_DEVELOPMENT_CARD_VICTORY_POINT = 4,
};

// The figures of a Settlers view. A seat or a roll that there is none of is -1.
typedef struct {
    // Whose view it is.
    int32_t seat;
    int32_t players;
    ParlourSettlersPhase phase;
    // Whose turn it is.
    int32_t turn;
    // The first seat that has something to decide.
    int32_t current_player;
    int32_t winner;
    // This turn's roll.
    int32_t roll;
    // Whether a development card has been played in this turn.
    bool card_played;
    // Whether a ship has been moved in this turn.
    bool ship_moved;
    // Whether the view's seat may make an offer now, or answer one with terms of its own.
    bool may_offer;
    // How many pieces road building still gives.
    int32_t free_pieces;
    // The seat that holds it.
    int32_t longest_route;
    // The seat that holds it.
    int32_t largest_army;
    // How many development cards are left to buy.
    int32_t deck_size;
    // How many wonders there are. Their indices start at 1.
    int32_t wonders;
} ParlourSettlersSummary;

// Frees the view.
void parlour_settlers_view_free(ParlourSettlersView *view);

// Whose view it is, how the turn stands, and who holds the awards.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_summary(
    const ParlourSettlersView *view, ParlourSettlersSummary *out);

// The resource cards of the view's own seat. An onlooker has none.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_resources(
    const ParlourSettlersView *view, ParlourResources *out);

// Its development cards but for the new ones, each a ParlourDevelopmentCard.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_cards(
    const ParlourSettlersView *view, ParlourIntList *out);

// The cards that it bought in this turn, and cannot play yet.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_new_cards(
    const ParlourSettlersView *view, ParlourIntList *out);

// What it may do now, one action to a line, except for making offers.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_legal_actions(
    const ParlourSettlersView *view, char **out);

// The requirements of a wonder that it misses, one to a line, like "needs 2 cities, has 1".
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_unmet(
    const ParlourSettlersView *view, int32_t wonder, char **out);

// The ships that were built in this turn, one edge to a line.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_new_ships(
    const ParlourSettlersView *view, char **out);

// The robber's hex, or NULL while it is off the board.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_robber(
    const ParlourSettlersView *view, char **out);

// The resources in the bank.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_bank(
    const ParlourSettlersView *view, ParlourResources *out);

// Each hex with its terrain and its number, one to a line, like "0x305 wood 6".
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_hexes(
    const ParlourSettlersView *view, char **out);

// Each port, one to a line, like "0x204-0x205 any" or "0x207-0x208 wood".
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_ports(
    const ParlourSettlersView *view, char **out);

// The hexes and the ports as JSON, with which a new table can start.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_board(
    const ParlourSettlersView *view, char **out);

// The scenario and the house rules.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_rules(
    const ParlourSettlersView *view, ParlourSettlersRules *out);

// The whole view as JSON, to send to its player.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_to_json(
    const ParlourSettlersView *view, char **out);

// Reads a view from that JSON, and checks that a game could have given it.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_from_json(
    const char *json, ParlourSettlersView **out);

// The view as data, whose fields are read by name. It also prints as a terminal shows it.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_data(
    const ParlourSettlersView *view, ParlourData **out);

// A kind of piece on a Settlers board.
typedef int32_t ParlourSettlersPiece;
enum {
    PARLOUR_SETTLERS_PIECE_SETTLEMENT = 0,
    PARLOUR_SETTLERS_PIECE_CITY = 1,
    PARLOUR_SETTLERS_PIECE_ROAD = 2,
    PARLOUR_SETTLERS_PIECE_SHIP = 3,
};

// Where a seat stands on the open offer.
typedef int32_t ParlourSettlersStance;
enum {
    // No offer is open, or the seat has not answered yet.
    PARLOUR_SETTLERS_STANCE_NONE = 0,
    // It made the offer, or has answered with terms of its own.
    PARLOUR_SETTLERS_STANCE_OFFER = 1,
    PARLOUR_SETTLERS_STANCE_ACCEPT = 2,
    PARLOUR_SETTLERS_STANCE_DECLINE = 3,
};

// What everyone can see of one seat at a Settlers table.
typedef struct {
    // Those on cards count only in the seat's own view, until the game is over.
    int32_t points;
    int32_t resource_count;
    // Its development cards, the new ones included.
    int32_t card_count;
    // How many of those it bought in this turn.
    int32_t new_card_count;
    // The length of its longest route.
    int32_t route;
    // The index of its wonder, or -1.
    int32_t wonder;
    // How many levels of that wonder stand.
    int32_t level;
    // How many cards it must still discard or take, as the phase says.
    int32_t pending;
    ParlourSettlersStance stance;
} ParlourSettlersSeat;

// A seat's figures.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_seat(
    const ParlourSettlersView *view, int32_t seat, ParlourSettlersSeat *out);

// Where a seat's pieces of one kind are, one node or edge to a line.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_pieces(
    const ParlourSettlersView *view, int32_t seat, ParlourSettlersPiece piece, char **out);

// The cards that a seat has played, each a ParlourDevelopmentCard.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_played(
    const ParlourSettlersView *view, int32_t seat, ParlourIntList *out);

// How many of each resource a seat gives the bank for one card.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_rates(
    const ParlourSettlersView *view, int32_t seat, ParlourResources *out);

// The resources that everyone can tell a seat holds. That is all of them, until it robs or is robbed.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_known_resources(
    const ParlourSettlersView *view, int32_t seat, ParlourResources *out);

// What a seat would give in the trade that it has offered or accepted; otherwise nothing.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_would_give(
    const ParlourSettlersView *view, int32_t seat, ParlourResources *out);

// What it would get in that trade.
PARLOUR_CHECKED ParlourStatus parlour_settlers_view_get_would_get(
    const ParlourSettlersView *view, int32_t seat, ParlourResources *out);

// =================================================================================================
// 11. Settlers: search, and the master bot
// =================================================================================================

// A game that looks the same from this seat, or for PARLOUR_NONE to an onlooker, with the cards
// that it cannot see dealt afresh. It is what its view would give, made far more quickly.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_guess(
    const ParlourSettlersTable *table, int32_t seat, bool is_seeded, uint64_t seed,
    ParlourSettlersTable **out);

// A list of the ways that an action can turn out. Each has an "outcome" as text, which is null if
// the action needs no chance, and a "probability". The odds of "buy_card" and "rob" come from this
// table's hidden cards, so a fair bot asks a guess.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_outcomes(
    const ParlourSettlersTable *table, const char *action, ParlourData **out);

// Each seat's share of the wins when one bot plays every seat to the end, 1 to 1,000,000 times.
// Each game starts from a new guess for the seat. It uses so many threads, or every core for -1.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_rollouts(
    const ParlourSettlersTable *table, int32_t seat, ParlourSettlersBot bot, int32_t games,
    uint64_t seed, int32_t threads, ParlourDoubleList *out);

// Each seat's chance of winning if all play like the master, judged from what this seat knows or,
// for PARLOUR_NONE, an onlooker.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_win_chances(
    const ParlourSettlersTable *table, int32_t seat, ParlourDoubleList *out);

// A list of the seat's legal actions, the best first. Each has an "action" and a "win_chance".
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_advise(
    const ParlourSettlersTable *table, int32_t seat, ParlourData **out);

// Goes through a record of Settlers as one seat saw it. The review has every seat's chances at the
// "start", and its "chances" after each action. It has the seat's "luck", its "mistakes" with the
// costliest first, and their "cost". A mistake has the "position" of the record before it, the
// "action", its "win_chance", the "better" action and the "cost".
PARLOUR_CHECKED ParlourStatus parlour_settlers_review(
    const ParlourRecord *record, int32_t seat, ParlourData **out);

// A master that you have trained. It never changes.
typedef struct ParlourSettlersMaster ParlourSettlersMaster;

// A master that is learning by playing itself. Advance it until it has played all its games.
typedef struct ParlourSettlersTraining ParlourSettlersTraining;

// A training of 1 to 10,000,000 games, which goes on from the built-in master. A blueprint takes
// the place of the rules' scenario.
PARLOUR_CHECKED ParlourStatus parlour_settlers_training_new(
    const ParlourBlueprint *blueprint_or_null, int32_t players,
    const ParlourSettlersRules *rules_or_null, int32_t games, uint64_t seed,
    ParlourSettlersTraining **out);

// Plays a few more games, on so many threads or on every core for -1, and gives the games so far.
PARLOUR_CHECKED ParlourStatus parlour_settlers_training_advance(
    ParlourSettlersTraining *training, int32_t threads, int32_t *out_or_null);

// The master as it is now.
PARLOUR_CHECKED ParlourStatus parlour_settlers_training_get_master(
    const ParlourSettlersTraining *training, ParlourSettlersMaster **out);

// Frees the training.
void parlour_settlers_training_free(ParlourSettlersTraining *training);

// What the master would do for the seat whose view this is.
PARLOUR_CHECKED ParlourStatus parlour_settlers_master_action(
    const ParlourSettlersMaster *master, const ParlourSettlersView *view, char **out);

// Saves the master.
PARLOUR_CHECKED ParlourStatus parlour_settlers_master_to_json(
    const ParlourSettlersMaster *master, char **out);

// Loads a saved master.
PARLOUR_CHECKED ParlourStatus parlour_settlers_master_from_json(
    const char *json, ParlourSettlersMaster **out);

// Frees the master.
void parlour_settlers_master_free(ParlourSettlersMaster *master);

// =================================================================================================
// 12. Rummikub: pieces, melds and rules
// =================================================================================================

// The colour of a Rummikub piece.
typedef int32_t ParlourColor;
enum {
    PARLOUR_COLOR_RED = 0,
    PARLOUR_COLOR_GREEN = 1,
    PARLOUR_COLOR_YELLOW = 2,
    PARLOUR_COLOR_BLUE = 3,
    PARLOUR_COLOR_BLACK = 4,
    PARLOUR_COLOR_ORANGE = 5,
};

// A numbered Rummikub tile, or a joker, whose value is 0 and whose colour means nothing.
typedef struct {
    ParlourColor color;
    int32_t value;
    bool is_joker;
} ParlourPiece;

// A list of Rummikub pieces. It never changes.
typedef struct ParlourPieces ParlourPieces;

// Reads pieces as people type them, such as "r1-3, rgb7, joker".
PARLOUR_CHECKED ParlourStatus parlour_pieces_parse(const char *spelling, ParlourPieces **out);

// Reads exactly one piece, as a list of one.
PARLOUR_CHECKED ParlourStatus parlour_pieces_parse_one(const char *spelling, ParlourPieces **out);

// Frees the list.
void parlour_pieces_free(ParlourPieces *pieces);

// How many pieces there are.
PARLOUR_CHECKED ParlourStatus parlour_pieces_len(const ParlourPieces *pieces, int32_t *out);

// The piece at an index.
PARLOUR_CHECKED ParlourStatus parlour_pieces_get(
    const ParlourPieces *pieces, int32_t index, ParlourPiece *out);

// One piece as text, such as "R5".
PARLOUR_CHECKED ParlourStatus parlour_pieces_get_text(
    const ParlourPieces *pieces, int32_t index, char **out);

// Saves one piece.
PARLOUR_CHECKED ParlourStatus parlour_pieces_get_json(
    const ParlourPieces *pieces, int32_t index, char **out);

// Loads one saved piece, as a list of one.
PARLOUR_CHECKED ParlourStatus parlour_pieces_from_json(const char *json, ParlourPieces **out);

// The pieces as text, such as "R5 J".
PARLOUR_CHECKED ParlourStatus parlour_pieces_to_string(const ParlourPieces *pieces, char **out);

// The two sorts of meld.
typedef int32_t ParlourMeldKind;
enum {
    PARLOUR_MELD_KIND_RUN = 0,
    PARLOUR_MELD_KIND_GROUP = 1,
};

// A valid run or group. It never changes.
typedef struct ParlourMeld ParlourMeld;

// A list of melds, such as a table. It never changes.
typedef struct ParlourMelds ParlourMelds;

// Reads a meld. A valid order is kept, and any other is sorted.
PARLOUR_CHECKED ParlourStatus parlour_meld_parse(const char *pieces, ParlourMeld **out);

// The same pieces laid so that they are worth the most, as in an opening.
PARLOUR_CHECKED ParlourStatus parlour_meld_best(const ParlourMeld *meld, ParlourMeld **out);

// Frees the meld.
void parlour_meld_free(ParlourMeld *meld);

// Whether the meld is a run or a group.
PARLOUR_CHECKED ParlourStatus parlour_meld_get_kind(const ParlourMeld *meld, ParlourMeldKind *out);

// The pieces, with a run's in order and its jokers in place.
PARLOUR_CHECKED ParlourStatus parlour_meld_get_pieces(const ParlourMeld *meld, ParlourPieces **out);

// What each piece stands for.
PARLOUR_CHECKED ParlourStatus parlour_meld_get_faces(const ParlourMeld *meld, ParlourPieces **out);

// The sum of the numbers, with each joker worth what it stands for.
PARLOUR_CHECKED ParlourStatus parlour_meld_get_points(const ParlourMeld *meld, int32_t *out);

// The meld as text, such as "R1 R2 R3".
PARLOUR_CHECKED ParlourStatus parlour_meld_to_string(const ParlourMeld *meld, char **out);

// Saves the meld.
PARLOUR_CHECKED ParlourStatus parlour_meld_to_json(const ParlourMeld *meld, char **out);

// Loads a saved meld.
PARLOUR_CHECKED ParlourStatus parlour_meld_from_json(const char *json, ParlourMeld **out);

// Frees the list.
void parlour_melds_free(ParlourMelds *melds);

// How many melds there are.
PARLOUR_CHECKED ParlourStatus parlour_melds_len(const ParlourMelds *melds, int32_t *out);

// The meld at an index.
PARLOUR_CHECKED ParlourStatus parlour_melds_get(
    const ParlourMelds *melds, int32_t index, ParlourMeld **out);

// The melds as text, such as "R1 R2 R3 | R7 G7 J".
PARLOUR_CHECKED ParlourStatus parlour_melds_to_string(const ParlourMelds *melds, char **out);

// What may be done with a joker that is on the table.
typedef int32_t ParlourJokerRule;
enum {
    // It may be moved like any other tile.
    PARLOUR_JOKER_RULE_FREE = 0,
    // It locks its meld until a tile from the rack replaces it. It must then start a new meld,
    // with tiles from the rack.
    PARLOUR_JOKER_RULE_REPLACE = 1,
    // It may be taken back in any way, but must then go into a new meld. This is the maker's rule,
    // and that of the standard rules.
    PARLOUR_JOKER_RULE_NEW_SET = 2,
};

// The Rummikub set and house rules. Wherever they may be NULL, that means the standard ones.
typedef struct {
    // Of each numbered tile: 1 to 3.
    int32_t copies;
    // 0 to 4.
    int32_t jokers;
    // What an opening must be worth: 0 to 101.
    int32_t opening_points;
    // Whether the rest of the turn is free once the opening's points are laid from the rack.
    bool opening_may_use_table;
    // What a joker on the rack counts: 0 to 1,000.
    int32_t joker_penalty;
    // Ignored, because it may hold anything in a program that was built for version 1.0.
    int32_t padding;
    // What may be done with a joker that is on the table.
    ParlourJokerRule joker_rule;
    // Zero. Later versions' options go here.
    uint32_t reserved[15];
} ParlourRummikubRules;

// The rules of the standard set of 106, to use or to edit.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_rules_standard(ParlourRummikubRules *out);

// Fails if a field is out of its range.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_rules_check(const ParlourRummikubRules *rules);

// The rules with some fields replaced, from a JSON object such as {"jokers": 4}.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_rules_with_options(
    const ParlourRummikubRules *rules_or_null, const char *json, ParlourRummikubRules *out);

// What these pieces count on a rack.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_rules_rack_value(
    const ParlourRummikubRules *rules_or_null, const char *pieces, int32_t *out);

// Saves the rules.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_rules_to_json(
    const ParlourRummikubRules *rules_or_null, char **out);

// Loads saved rules.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_rules_from_json(
    const char *json, ParlourRummikubRules *out);

// =================================================================================================
// 13. Rummikub: the solver
// =================================================================================================

// What a Rummikub move should shed the most of. Ties go to the other goal.
typedef int32_t ParlourGoal;
enum {
    PARLOUR_GOAL_TILES = 0,
    PARLOUR_GOAL_POINTS = 1,
};

// A growing list of Rummikub positions, to solve together.
typedef struct ParlourPositions ParlourPositions;

// What a Rummikub player lays in one turn, and the table that it leaves. It never changes.
typedef struct ParlourMove ParlourMove;

// The best move, which plays nothing if there is none. It is always optimal. The table is melds
// or one unsorted pile. Without `opened`, the move is an opening. `tidy` spends time on keeping
// the table's melds together.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_solve(
    const char *rack, const char *table, ParlourGoal goal, bool opened, bool tidy,
    const ParlourRummikubRules *rules_or_null, ParlourMove **out);

// As parlour_rummikub_solve, with any of the solver's options in a JSON object, such as
// {"keep": "J", "must": "R5", "goal": "points"}. The pieces to keep stay on the rack. If those
// that it must play cannot be played, the move is empty.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_solve_with_options(
    const char *rack, const char *table, const char *options_or_null,
    const ParlourRummikubRules *rules_or_null, ParlourMove **out);

// A list of moves. It never changes.
typedef struct ParlourMoves ParlourMoves;

// The best moves, best first, up to a limit from 1 to 100. No two play the same pieces, and none
// is empty. The options are as for parlour_rummikub_solve_with_options.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_moves(
    const char *rack, const char *table, int32_t limit, const char *options_or_null,
    const ParlourRummikubRules *rules_or_null, ParlourMoves **out);

// What the solver accepts in a table, but is almost surely a mistake: parts that are not melds,
// and under the standard rules a joker in a pile.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_table_get_warnings(
    const char *table, ParlourWarnings **out);

// The same under any rules.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_table_get_warnings_under(
    const char *table, const ParlourRummikubRules *rules_or_null, ParlourWarnings **out);

// Melds that use every piece, or NULL if there are none.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_arrange(
    const char *pieces, const ParlourRummikubRules *rules_or_null, ParlourMelds **out);

// The table's melds, if each is valid as it stands and one set could hold them.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_check_table(
    const char *table, const ParlourRummikubRules *rules_or_null, ParlourMelds **out);

// An empty list.
PARLOUR_CHECKED ParlourStatus parlour_positions_new(ParlourPositions **out);

// Frees the list.
void parlour_positions_free(ParlourPositions *positions);

// Adds a position, with the options of parlour_rummikub_solve.
PARLOUR_CHECKED ParlourStatus parlour_positions_add(
    ParlourPositions *positions, const char *rack, const char *table, ParlourGoal goal, bool opened,
    bool tidy, const ParlourRummikubRules *rules_or_null);

// Adds a position, with the options of parlour_rummikub_solve_with_options.
PARLOUR_CHECKED ParlourStatus parlour_positions_add_with_options(
    ParlourPositions *positions, const char *rack, const char *table, const char *options_or_null,
    const ParlourRummikubRules *rules_or_null);

// Solves each, on so many threads, or on every core for -1.
PARLOUR_CHECKED ParlourStatus parlour_positions_solve(
    const ParlourPositions *positions, int32_t threads, ParlourMoves **out);

// Frees the move.
void parlour_move_free(ParlourMove *made);

// The rack pieces that are played; none if there is no move.
PARLOUR_CHECKED ParlourStatus parlour_move_get_played(const ParlourMove *made, ParlourPieces **out);

// The pieces that stay on the rack.
PARLOUR_CHECKED ParlourStatus parlour_move_get_rack(const ParlourMove *made, ParlourPieces **out);

// The whole table afterwards.
PARLOUR_CHECKED ParlourStatus parlour_move_get_table(const ParlourMove *made, ParlourMelds **out);

// The rack value that is shed, with a joker at its penalty.
PARLOUR_CHECKED ParlourStatus parlour_move_get_points(const ParlourMove *made, int32_t *out);

// How a person makes a move, one step at a time. It never changes.
typedef struct ParlourSteps ParlourSteps;

// How a person makes the move, one step at a time. The melds to leave alone come first.
PARLOUR_CHECKED ParlourStatus parlour_move_get_steps(const ParlourMove *made, ParlourSteps **out);

// The move as text, such as "Play R4 J" or "No move".
PARLOUR_CHECKED ParlourStatus parlour_move_to_string(const ParlourMove *made, char **out);

// Saves the move.
PARLOUR_CHECKED ParlourStatus parlour_move_to_json(const ParlourMove *made, char **out);

// Loads a saved move.
PARLOUR_CHECKED ParlourStatus parlour_move_from_json(const char *json, ParlourMove **out);

// Frees the list.
void parlour_moves_free(ParlourMoves *moves);

// How many moves there are.
PARLOUR_CHECKED ParlourStatus parlour_moves_len(const ParlourMoves *moves, int32_t *out);

// The move at an index.
PARLOUR_CHECKED ParlourStatus parlour_moves_get(
    const ParlourMoves *moves, int32_t index, ParlourMove **out);

// What a step does.
typedef int32_t ParlourStepKind;
enum {
    // An old meld stays as it is.
    PARLOUR_STEP_KIND_LEAVE = 0,
    // A meld is taken apart, and later steps use its pieces.
    PARLOUR_STEP_KIND_BREAK_UP = 1,
    // A meld gains pieces.
    PARLOUR_STEP_KIND_EXTEND = 2,
    // A new meld is laid.
    PARLOUR_STEP_KIND_MAKE = 3,
    // Pieces are taken from a meld that can spare them.
    PARLOUR_STEP_KIND_TAKE = 4,
    // A run is cut in two.
    PARLOUR_STEP_KIND_SPLIT = 5,
    // Two runs become one.
    PARLOUR_STEP_KIND_JOIN = 6,
    // A tile takes a joker's place, or a joker a tile's.
    PARLOUR_STEP_KIND_SWAP_JOKER = 7,
};

// Frees the list.
void parlour_steps_free(ParlourSteps *steps);

// How many steps there are.
PARLOUR_CHECKED ParlourStatus parlour_steps_len(const ParlourSteps *steps, int32_t *out);

// What the step at an index does.
PARLOUR_CHECKED ParlourStatus parlour_steps_get_kind(
    const ParlourSteps *steps, int32_t index, ParlourStepKind *out);

// The meld beforehand, or NULL if it is new.
PARLOUR_CHECKED ParlourStatus parlour_steps_get_before(
    const ParlourSteps *steps, int32_t index, ParlourMeld **out);

// The meld afterwards, or NULL if it is broken up.
PARLOUR_CHECKED ParlourStatus parlour_steps_get_after(
    const ParlourSteps *steps, int32_t index, ParlourMeld **out);

// A second meld beforehand, or NULL: the other run of a join, or the meld that a piece moves to.
PARLOUR_CHECKED ParlourStatus parlour_steps_get_other_before(
    const ParlourSteps *steps, int32_t index, ParlourMeld **out);

// A second meld afterwards, or NULL: the other run of a split, or the meld that a piece moved to.
PARLOUR_CHECKED ParlourStatus parlour_steps_get_other_after(
    const ParlourSteps *steps, int32_t index, ParlourMeld **out);

// The pieces that the step takes from the rack.
PARLOUR_CHECKED ParlourStatus parlour_steps_get_from_rack(
    const ParlourSteps *steps, int32_t index, ParlourPieces **out);

// The loose pieces that it takes: those that earlier steps set aside, or a pile's.
PARLOUR_CHECKED ParlourStatus parlour_steps_get_from_table(
    const ParlourSteps *steps, int32_t index, ParlourPieces **out);

// The pieces that it leaves loose, for later steps.
PARLOUR_CHECKED ParlourStatus parlour_steps_get_set_aside(
    const ParlourSteps *steps, int32_t index, ParlourPieces **out);

// The step as an instruction, such as "Take R4 from R1 R2 R3 R4, and lay it with G4 B4".
PARLOUR_CHECKED ParlourStatus parlour_steps_get_text(
    const ParlourSteps *steps, int32_t index, char **out);

// =================================================================================================
// 14. Rummikub: the game
// =================================================================================================

// A game of Rummikub for 2 to 6 players.
typedef struct ParlourRummikubGame ParlourRummikubGame;

// A computer player of Rummikub. It sees only its seat's view.
typedef int32_t ParlourBot;
enum {
    // Lays melds and adds to those on the table, but never rearranges.
    PARLOUR_BOT_SIMPLE = 0,
    // Plays the most tiles.
    PARLOUR_BOT_SOLVER = 1,
    // Plays the most points.
    PARLOUR_BOT_POINTS = 2,
    // Opens late and with little, and otherwise draws until it can play its whole rack. It is the
    // strongest.
    PARLOUR_BOT_EXPERT = 3,
    // Keeps its jokers and a reserve of tiles, but plays the rest.
    PARLOUR_BOT_PATIENT = 4,
};

// Deals a game. With is_seeded, the seed gives the same game in every language and version;
// without, the system's randomness does. The colours are four names or letters, such as
// "red blue black orange"; by default, a tile's.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_new(
    int32_t players, const ParlourRummikubRules *rules_or_null, bool is_seeded, uint64_t seed,
    const char *colors_or_null, ParlourRummikubGame **out);

// Shuffles the pool again. A clone draws the same tiles as its original until it is reseeded.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_reseed(
    ParlourRummikubGame *game, bool is_seeded, uint64_t seed);

// A Rummikub game at one moment, without the other racks or the pool. It never changes.
typedef struct ParlourRummikubView ParlourRummikubView;

// A game that looks the same from the view's seat, with the pieces that it cannot see dealt at
// random. A bot can try moves and look ahead in it without cheating.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_from_view(
    const ParlourRummikubView *view, bool is_seeded, uint64_t seed, ParlourRummikubGame **out);

// The game that this seat's view would give or, for PARLOUR_NONE, an onlooker's.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_guess(
    const ParlourRummikubGame *game, int32_t seat, bool is_seeded, uint64_t seed,
    ParlourRummikubGame **out);

// An independent copy, with the same racks and the same order of the pool.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_clone(
    const ParlourRummikubGame *game, ParlourRummikubGame **out);

// Frees the game.
void parlour_rummikub_game_free(ParlourRummikubGame *game);

// The number of seats.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_get_players(
    const ParlourRummikubGame *game, int32_t *out);

// The set and the house rules.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_get_rules(
    const ParlourRummikubGame *game, ParlourRummikubRules *out);

// The four colours, as ParlourColor numbers.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_get_colors(
    const ParlourRummikubGame *game, ParlourIntList *out);

// The seat to move or, once the game is over, the seat that moved last.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_get_current_player(
    const ParlourRummikubGame *game, int32_t *out);

// The melds on the table.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_get_table(
    const ParlourRummikubGame *game, ParlourMelds **out);

// How many pieces are left to draw.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_get_pool_size(
    const ParlourRummikubGame *game, int32_t *out);

// A seat's pieces, sorted.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_get_rack(
    const ParlourRummikubGame *game, int32_t seat, ParlourPieces **out);

// Whether a seat has made its opening.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_has_opened(
    const ParlourRummikubGame *game, int32_t seat, bool *out);

// Whether a rack is empty, or the pool is empty and everyone has passed in a row.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_is_over(
    const ParlourRummikubGame *game, bool *out);

// The winner's seat, or -1 until the game is over.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_get_winner(
    const ParlourRummikubGame *game, int32_t *out);

// Each seat's score; none until the game is over.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_get_scores(
    const ParlourRummikubGame *game, ParlourIntList *out);

// Only what a seat may see or, for -1, an onlooker.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_view(
    const ParlourRummikubGame *game, int32_t seat, ParlourRummikubView **out);

// The seat's best tidy move on the table as it is now, whoever's turn it is.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_hint(
    const ParlourRummikubGame *game, int32_t seat, ParlourGoal goal, ParlourMove **out);

// "draw" on the seat's turn, and "" otherwise. The plays are too many to list; a hint finds the
// best one.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_legal_actions(
    const ParlourRummikubGame *game, int32_t seat, char **out);

// The action that a bot would take with the seat's turn.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_bot_action(
    const ParlourRummikubGame *game, int32_t seat, ParlourBot bot, char **out);

// What happened in a turn of Rummikub, in order. It never changes.
typedef struct ParlourRummikubEvents ParlourRummikubEvents;

// Takes a turn, and gives its events. The action is "draw", or the whole table as the player
// leaves it.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_act(
    ParlourRummikubGame *game, int32_t seat, const char *action,
    ParlourRummikubEvents **out_or_null);

// Takes a turn by giving the whole table as the player leaves it.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_play(
    ParlourRummikubGame *game, int32_t seat, const char *new_table, ParlourMove **out_or_null);

// Takes a turn by drawing. It gives the one piece drawn, or none for a pass on an empty pool.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_draw(
    ParlourRummikubGame *game, int32_t seat, ParlourPieces **out_or_null);

// Lets a bot take the seat's turn. It gives the move, or NULL if the bot drew or passed.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_play_bot(
    ParlourRummikubGame *game, int32_t seat, ParlourBot bot, ParlourMove **out_or_null);

// One line about the players and the turn.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_to_string(
    const ParlourRummikubGame *game, char **out);

// Saves the game. The save holds every rack and the order of the pool.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_to_json(
    const ParlourRummikubGame *game, char **out);

// Loads a saved game.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_from_json(
    const char *json, ParlourRummikubGame **out);

// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_game_default_action(
    const ParlourRummikubGame *game, int32_t seat, char **out);

// What a seat did in Rummikub.
typedef int32_t ParlourRummikubEventKind;
enum {
    PARLOUR_RUMMIKUB_EVENT_KIND_PLAY = 0,
    // Only the seat's own view shows which piece it drew.
    PARLOUR_RUMMIKUB_EVENT_KIND_DRAW = 1,
    // It could not draw, because the pool is empty.
    PARLOUR_RUMMIKUB_EVENT_KIND_PASS = 2,
    // It won, and the game is over.
    PARLOUR_RUMMIKUB_EVENT_KIND_WIN = 3,
};

// Something that everyone at a Rummikub table may see.
typedef struct {
    ParlourRummikubEventKind kind;
    int32_t seat;
    // For a win, what the other seats paid; otherwise 0.
    int32_t points;
} ParlourRummikubEvent;

// Frees the list.
void parlour_rummikub_events_free(ParlourRummikubEvents *events);

// How many events there are.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_events_len(
    const ParlourRummikubEvents *events, int32_t *out);

// The event at an index.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_events_get(
    const ParlourRummikubEvents *events, int32_t index, ParlourRummikubEvent *out);

// The pieces that a play took from the rack; none for another kind of event.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_events_get_played(
    const ParlourRummikubEvents *events, int32_t index, ParlourPieces **out);

// The event as a line of the game's log, such as "Seat 0 plays R4 J".
PARLOUR_CHECKED ParlourStatus parlour_rummikub_events_get_text(
    const ParlourRummikubEvents *events, int32_t index, char **out);

// The events as a JSON list, to send to players.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_events_to_json(
    const ParlourRummikubEvents *events, char **out);

// The events as a list of data, as parlour_narrate takes them.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_events_get_data(
    const ParlourRummikubEvents *events, ParlourData **out);

// The figures of a Rummikub view.
typedef struct {
    // Whose view it is, or -1 for an onlooker's.
    int32_t seat;
    int32_t current_player;
    int32_t pool_size;
    // How many have just passed, on an empty pool. The game ends when all have.
    int32_t passes_in_a_row;
    // -1 until the game is over.
    int32_t winner;
} ParlourRummikubSummary;

// Frees the view.
void parlour_rummikub_view_free(ParlourRummikubView *view);

// Whose view it is, whose turn it is, the size of the pool and the winner.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_get_summary(
    const ParlourRummikubView *view, ParlourRummikubSummary *out);

// The pieces of the view's own seat, sorted. An onlooker has none.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_get_rack(
    const ParlourRummikubView *view, ParlourPieces **out);

// The melds on the table.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_get_table(
    const ParlourRummikubView *view, ParlourMelds **out);

// How many pieces each seat has.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_get_rack_sizes(
    const ParlourRummikubView *view, ParlourIntList *out);

// Whether a seat has made its opening.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_has_opened(
    const ParlourRummikubView *view, int32_t seat, bool *out);

// Each seat's score; none until the game is over.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_get_scores(
    const ParlourRummikubView *view, ParlourIntList *out);

// The set and the house rules.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_get_rules(
    const ParlourRummikubView *view, ParlourRummikubRules *out);

// The four colours, as ParlourColor numbers.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_get_colors(
    const ParlourRummikubView *view, ParlourIntList *out);

// The whole view as JSON, to send to its player.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_to_json(
    const ParlourRummikubView *view, char **out);

// Reads a view from that JSON, and checks that a game could have given it.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_from_json(
    const char *json, ParlourRummikubView **out);

// The view as data, whose fields are read by name. It also prints as a terminal shows it.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_view_get_data(
    const ParlourRummikubView *view, ParlourData **out);

// =================================================================================================
// 15. Matches between bots
// =================================================================================================

// How one entry of a match has done. A figure is NaN while there are too few games to give it.
typedef struct {
    int32_t wins;
    // From 0 to 1.
    double win_rate;
    // The standard error of the win rate.
    double std_error;
    double mean_score;
    // The standard error of the mean score.
    double score_std_error;
} ParlourStanding;

// A match between bots. Each deal is played once for each entry, with the seats rotated. Advance
// it until it is over, and act whenever a bot of your own must move.
typedef struct ParlourRummikubMatch ParlourRummikubMatch;

// A match of 1 to 1,000,000 games. Each of the 2 to 6 entries is a ParlourBot, or PARLOUR_NONE for
// a bot of your own. The first deal has this seed, and the later ones follow from it.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_new(
    const int32_t *bots, size_t bots_len, const ParlourRummikubRules *rules_or_null, int32_t games,
    uint64_t seed, ParlourRummikubMatch **out);

// Frees the match.
void parlour_rummikub_match_free(ParlourRummikubMatch *contest);

// Plays on for a fraction of a second at most. It gives the entry of your own that must now move,
// or -1 if none must. If all the bots are built in, it uses so many threads, or every core for -1.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_advance(
    ParlourRummikubMatch *contest, int32_t threads, int32_t *out_or_null);

// Whether every game has been played.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_is_over(
    const ParlourRummikubMatch *contest, bool *out);

// How many games are over.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_get_games_played(
    const ParlourRummikubMatch *contest, int32_t *out);

// What the bot of your own that must move may know.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_view(
    const ParlourRummikubMatch *contest, ParlourRummikubView **out);

// Makes that bot's move: "draw", or the whole table as it leaves it. A refusal names the seed and
// the turn that reproduce it.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_act(
    ParlourRummikubMatch *contest, const char *action);

// Says which bot of your own must move, with the seed and the turn, for a message.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_get_whereabouts(
    const ParlourRummikubMatch *contest, char **out);

// How an entry has done in the games that are over.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_get_standing(
    const ParlourRummikubMatch *contest, int32_t entry, ParlourStanding *out);

// Makes a match of up to 10,000 games keep their records. Call it before the first game.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_keep_records(ParlourRummikubMatch *contest);

// The record of a game that is over, by its number from 0. In game n, the entry (n + s) % entries
// has seat s.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_match_get_record(
    const ParlourRummikubMatch *contest, int32_t game, ParlourRecord **out);

// A match between bots. Each deal is played once for each entry, with the seats rotated. Advance
// it until it is over, and act whenever a bot of your own must move.
typedef struct ParlourSettlersMatch ParlourSettlersMatch;

// A match of 1 to 1,000,000 games. Each of the 2 to 6 entries is a ParlourSettlersBot, or
// PARLOUR_NONE for a bot of your own. The first deal has this seed, and the later ones follow from it.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_new(
    const int32_t *bots, size_t bots_len, const ParlourSettlersRules *rules_or_null, int32_t games,
    uint64_t seed, ParlourSettlersMatch **out);

// The same, with the blueprint in the place of the rules' scenario.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_new_on(
    const ParlourBlueprint *blueprint, const int32_t *bots, size_t bots_len,
    const ParlourSettlersRules *rules_or_null, int32_t games, uint64_t seed,
    ParlourSettlersMatch **out);

// Frees the match.
void parlour_settlers_match_free(ParlourSettlersMatch *contest);

// Plays on for a fraction of a second at most. It gives the entry of your own that must now move,
// or -1 if none must. If all the bots are built in, it uses so many threads, or every core for -1.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_advance(
    ParlourSettlersMatch *contest, int32_t threads, int32_t *out_or_null);

// Whether every game has been played.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_is_over(
    const ParlourSettlersMatch *contest, bool *out);

// How many games are over.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_get_games_played(
    const ParlourSettlersMatch *contest, int32_t *out);

// What the bot of your own that must move may know.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_view(
    const ParlourSettlersMatch *contest, ParlourSettlersView **out);

// Takes that bot's action. A refusal names the seed and the turn that reproduce it.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_act(
    ParlourSettlersMatch *contest, const char *action);

// Says which bot of your own must move, with the seed and the turn, for a message.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_get_whereabouts(
    const ParlourSettlersMatch *contest, char **out);

// How an entry has done in the games that are over. Its score is its victory points.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_get_standing(
    const ParlourSettlersMatch *contest, int32_t entry, ParlourStanding *out);

// How many actions were taken in the games that are over.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_get_actions(
    const ParlourSettlersMatch *contest, uint64_t *out);

// How many of those games were cut off after 20,000 actions, with no winner.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_get_unfinished(
    const ParlourSettlersMatch *contest, int32_t *out);

// Makes a match of up to 10,000 games keep their records. Call it before the first game.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_keep_records(ParlourSettlersMatch *contest);

// The record of a game that is over, by its number from 0. In game n, the entry (n + s) % entries
// has seat s.
PARLOUR_CHECKED ParlourStatus parlour_settlers_match_get_record(
    const ParlourSettlersMatch *contest, int32_t game, ParlourRecord **out);

// =================================================================================================
// 16. Playing cards
// =================================================================================================

// A playing card's parts. Elsewhere a card is just its number, or -1 if it is face down.
typedef struct {
    // 0 to 51.
    int32_t number;
    // number % 13, in the order A23456789TJQK.
    int32_t rank;
    // number % 4, in the order CSHD.
    int32_t suit;
    // 11 for an ace and 10 for a court card, unless the card has other scores.
    int32_t value;
} ParlourCard;

// The parts of the card with this number, from 0 to 51.
PARLOUR_CHECKED ParlourStatus parlour_card_of(int32_t number, ParlourCard *out);

// The card with its value from 13 scores, ace to king.
PARLOUR_CHECKED ParlourStatus parlour_card_with_scores(
    int32_t number, const int32_t *scores, size_t scores_len, ParlourCard *out);

// Reads "TH", "10h" or a rank with a suit's symbol.
PARLOUR_CHECKED ParlourStatus parlour_card_parse(const char *spelling, ParlourCard *out);

// The card as text, such as "3H".
PARLOUR_CHECKED ParlourStatus parlour_card_to_string(int32_t number, char **out);

// Cards as text, such as "AS 5H", which is how a blackjack hand goes in.
PARLOUR_CHECKED ParlourStatus parlour_card_list_to_string(
    const int32_t *cards, size_t cards_len, char **out);

// Saves the card's number and value.
PARLOUR_CHECKED ParlourStatus parlour_card_to_json(const ParlourCard *card, char **out);

// Loads a saved card.
PARLOUR_CHECKED ParlourStatus parlour_card_from_json(const char *json, ParlourCard *out);

// The warnings for putting this card in a blackjack hand, which does not use a score of its own.
PARLOUR_CHECKED ParlourStatus parlour_card_get_warnings_in_a_hand(
    const ParlourCard *card, ParlourWarnings **out);

// 1 to 8 decks of playing cards.
typedef struct ParlourCardDeck ParlourCardDeck;

// The cards start in order of number. With is_seeded, the seed gives the same shuffles in every
// language and version; without, the system's randomness does.
PARLOUR_CHECKED ParlourStatus parlour_card_deck_new(
    int32_t decks, bool is_seeded, uint64_t seed, ParlourCardDeck **out);

// An independent copy, which will deal and shuffle the same.
PARLOUR_CHECKED ParlourStatus parlour_card_deck_clone(
    const ParlourCardDeck *deck, ParlourCardDeck **out);

// Frees the deck.
void parlour_card_deck_free(ParlourCardDeck *deck);

// Takes the dealt cards back, and shuffles them all.
PARLOUR_CHECKED ParlourStatus parlour_card_deck_shuffle(ParlourCardDeck *deck);

// Takes the top card.
PARLOUR_CHECKED ParlourStatus parlour_card_deck_deal(ParlourCardDeck *deck, int32_t *out_or_null);

// How many cards are left.
PARLOUR_CHECKED ParlourStatus parlour_card_deck_len(const ParlourCardDeck *deck, int32_t *out);

// The cards that are left, from the top.
PARLOUR_CHECKED ParlourStatus parlour_card_deck_get_cards(
    const ParlourCardDeck *deck, ParlourIntList *out);

// Saves the deck.
PARLOUR_CHECKED ParlourStatus parlour_card_deck_to_json(const ParlourCardDeck *deck, char **out);

// Loads a saved deck.
PARLOUR_CHECKED ParlourStatus parlour_card_deck_from_json(const char *json, ParlourCardDeck **out);

// =================================================================================================
// 17. Blackjack: hands and rules
// =================================================================================================

// What a blackjack hand adds up to.
typedef struct {
    // With an ace as 11 if that does not bust the hand.
    int32_t total;
    bool is_soft;
    bool is_blackjack;
    bool is_bust;
} ParlourHandTotal;

// Adds up a hand, which is text such as "A 5 10" or "AS 5H".
PARLOUR_CHECKED ParlourStatus parlour_hand_total(const char *hand, ParlourHandTotal *out);

// The hand's cards. Those given without a suit take the suits in turn.
PARLOUR_CHECKED ParlourStatus parlour_hand_get_cards(const char *hand, ParlourIntList *out);

// The hand in its printed form.
PARLOUR_CHECKED ParlourStatus parlour_hand_to_string(const char *hand, char **out);

// Saves the hand.
PARLOUR_CHECKED ParlourStatus parlour_hand_to_json(const char *hand, char **out);

// Loads a saved hand, as text.
PARLOUR_CHECKED ParlourStatus parlour_hand_from_json(const char *json, char **out);

// A blackjack player's decision.
typedef int32_t ParlourBlackjackAction;
enum {
    PARLOUR_BLACKJACK_ACTION_INSURE = 0,
    // Takes neither insurance nor early surrender.
    PARLOUR_BLACKJACK_ACTION_DECLINE = 1,
    PARLOUR_BLACKJACK_ACTION_HIT = 2,
    PARLOUR_BLACKJACK_ACTION_STAND = 3,
    PARLOUR_BLACKJACK_ACTION_DOUBLE = 4,
    PARLOUR_BLACKJACK_ACTION_SPLIT = 5,
    PARLOUR_BLACKJACK_ACTION_SURRENDER = 6,
};

// How a blackjack hand ended.
typedef int32_t ParlourBlackjackOutcome;
enum {
    PARLOUR_BLACKJACK_OUTCOME_BLACKJACK = 0,
    PARLOUR_BLACKJACK_OUTCOME_WIN = 1,
    PARLOUR_BLACKJACK_OUTCOME_PUSH = 2,
    PARLOUR_BLACKJACK_OUTCOME_LOSE = 3,
    PARLOUR_BLACKJACK_OUTCOME_BUST = 4,
    PARLOUR_BLACKJACK_OUTCOME_SURRENDER = 5,
    // Every card was on the table, so the bet was returned.
    PARLOUR_BLACKJACK_OUTCOME_VOID = 6,
};

// The action as a word, such as "hit".
PARLOUR_CHECKED ParlourStatus parlour_blackjack_action_to_string(
    ParlourBlackjackAction action, char **out);

// The outcome as a word, such as "push".
PARLOUR_CHECKED ParlourStatus parlour_blackjack_outcome_to_string(
    ParlourBlackjackOutcome outcome, char **out);

// Which hands may be doubled. The totals are hard ones.
typedef int32_t ParlourDoubleOn;
enum {
    PARLOUR_DOUBLE_ON_ANY = 0,
    PARLOUR_DOUBLE_ON_NINE_TO_ELEVEN = 1,
    PARLOUR_DOUBLE_ON_TEN_TO_ELEVEN = 2,
    PARLOUR_DOUBLE_ON_NINE_TO_TEN = 3,
    PARLOUR_DOUBLE_ON_NONE = 4,
};

// Late surrender comes after the dealer's peek, and early before it.
typedef int32_t ParlourSurrender;
enum {
    PARLOUR_SURRENDER_NONE = 0,
    PARLOUR_SURRENDER_LATE = 1,
    PARLOUR_SURRENDER_EARLY = 2,
    // Early, but there is none against an ace.
    PARLOUR_SURRENDER_EARLY_TEN = 3,
};

// Blackjack rules that are typical of a place.
typedef int32_t ParlourBlackjackPreset;
enum {
    PARLOUR_BLACKJACK_PRESET_VEGAS_STRIP = 0,
    PARLOUR_BLACKJACK_PRESET_DOWNTOWN = 1,
    PARLOUR_BLACKJACK_PRESET_ATLANTIC_CITY = 2,
    PARLOUR_BLACKJACK_PRESET_EUROPEAN = 3,
    PARLOUR_BLACKJACK_PRESET_SINGLE_DECK = 4,
};

// The rules of a blackjack table. Wherever they may be NULL, that means the standard ones.
typedef struct {
    // 1 to 8.
    int32_t decks;
    bool dealer_hits_soft_17;
    ParlourDoubleOn double_on;
    bool double_after_split;
    // How many hands splitting may make: 1 to 4.
    int32_t max_hands;
    bool resplit_aces;
    bool hit_split_aces;
    ParlourSurrender surrender;
    // From 1 to 3, such as 1.5 for 3:2. As a ratio, its second part is at most 100.
    double blackjack_pays;
    // Without a peek, a dealer blackjack takes doubles and splits too.
    bool dealer_peeks;
    // The part of the shoe before the cut card: 0, which shuffles every round, to 1.
    double penetration;
    // In cents.
    int64_t min_bet;
    // In cents, or -1 for no limit.
    int64_t max_bet;
    // 5, 6 or 7 if a hand of so many cards wins without a showdown, or else 0.
    int32_t charlie;
    // Whether a hand may still be doubled after a hit.
    bool double_any_cards;
    // Whether a dealer blackjack takes only the first bet even without a peek.
    bool original_bets_only;
    // The opposite of the option `insurance`, so that zero is the default.
    bool no_insurance;
    // Zero.
    uint8_t padding;
    // Zero. Later versions' options go here.
    uint64_t reserved[7];
} ParlourBlackjackRules;

// Six decks, S17, DAS, up to four hands, no surrender, 3:2 and a peek; to use or to edit.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_rules_standard(ParlourBlackjackRules *out);

// The rules of a place, to use or to edit.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_rules_preset(
    ParlourBlackjackPreset preset, ParlourBlackjackRules *out);

// Fails if a field is out of its range, or the fields contradict each other.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_rules_check(const ParlourBlackjackRules *rules);

// The rules with some fields replaced, from a JSON object such as
// {"surrender": "late", "max_bet": null}.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_rules_with_options(
    const ParlourBlackjackRules *rules_or_null, const char *json, ParlourBlackjackRules *out);

// The rules as text, such as "6 decks, S17, DAS, split to 4, blackjack pays 3:2".
PARLOUR_CHECKED ParlourStatus parlour_blackjack_rules_to_string(
    const ParlourBlackjackRules *rules_or_null, char **out);

// Saves the rules.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_rules_to_json(
    const ParlourBlackjackRules *rules_or_null, char **out);

// Loads saved rules.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_rules_from_json(
    const char *json, ParlourBlackjackRules *out);

// =================================================================================================
// 18. Blackjack: the table
// =================================================================================================

// A blackjack table's seats are numbered from 0.
#define PARLOUR_BLACKJACK_SEATS 7

// A blackjack table. Money is in cents.
typedef struct ParlourBlackjackTable ParlourBlackjackTable;

// Where a blackjack table is in a round.
typedef int32_t ParlourBlackjackPhase;
enum {
    // Between rounds. The last round's cards are still on show.
    PARLOUR_BLACKJACK_PHASE_BETTING = 0,
    // Insurance or early surrender is on offer.
    PARLOUR_BLACKJACK_PHASE_OFFERS = 1,
    PARLOUR_BLACKJACK_PHASE_PLAYING = 2,
};

// An empty table. With is_seeded, the seed gives the same cards in every language and version;
// without, the system's randomness does. Stacked cards, with suits as in "TS AH", go on top of
// the shoe.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_new(
    const ParlourBlackjackRules *rules_or_null, bool is_seeded, uint64_t seed,
    const char *stacked_or_null, ParlourBlackjackTable **out);

// An independent copy, which will deal the same cards.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_clone(
    const ParlourBlackjackTable *table, ParlourBlackjackTable **out);

// Frees the table.
void parlour_blackjack_table_free(ParlourBlackjackTable *table);

// The table's rules.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_get_rules(
    const ParlourBlackjackTable *table, ParlourBlackjackRules *out);

// Where the table is in a round.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_get_phase(
    const ParlourBlackjackTable *table, ParlourBlackjackPhase *out);

// The seat that has a decision to make, or -1 between rounds.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_get_current_player(
    const ParlourBlackjackTable *table, int32_t *out);

// What the house has won so far.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_get_house(
    const ParlourBlackjackTable *table, int64_t *out);

// A seat's chips, less what it has staked.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_get_chips(
    const ParlourBlackjackTable *table, int32_t seat, int64_t *out);

// Seats a player in the given seat or, for -1, the first free one, and gives the seat. A name is
// one line of 1 to 40 characters, and need not be unique.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_sit(
    ParlourBlackjackTable *table, const char *name, int64_t chips, int32_t seat,
    int32_t *out_or_null);

// Frees a seat that has no cards in play, and gives its chips.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_leave(
    ParlourBlackjackTable *table, int32_t seat, int64_t *out_or_null);

// Brings more chips to a seat, between rounds.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_add_chips(
    ParlourBlackjackTable *table, int32_t seat, int64_t amount);

// Places or replaces a seat's bet on the next round.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_bet(
    ParlourBlackjackTable *table, int32_t seat, int64_t amount);

// Takes a seat's bet back, so that it sits the next round out.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_clear_bet(
    ParlourBlackjackTable *table, int32_t seat);

// What happened at a blackjack table, in order. It never changes.
typedef struct ParlourBlackjackEvents ParlourBlackjackEvents;

// Deals to every seat that has bet, and plays on until someone has a decision.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_deal(
    ParlourBlackjackTable *table, ParlourBlackjackEvents **out_or_null);

// What a seat may do now, as ParlourBlackjackAction numbers; none out of turn.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_legal_actions(
    const ParlourBlackjackTable *table, int32_t seat, ParlourIntList *out);

// Makes a decision. After the last one, the dealer plays and the bets are settled.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_act(
    ParlourBlackjackTable *table, int32_t seat, ParlourBlackjackAction action,
    ParlourBlackjackEvents **out_or_null);

// During the offers, what the hand is worth if the seat declines them, as a fraction of its bet.
// Unlike the values of advice, it counts the chance of a dealer blackjack.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_value_of_declining(
    const ParlourBlackjackTable *table, int32_t seat, double *out);

// A blackjack table at one moment, without the hole card or the order of the shoe. It never
// changes.
typedef struct ParlourBlackjackView ParlourBlackjackView;

// What a seat sees now or, for -1, an onlooker.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_view(
    const ParlourBlackjackTable *table, int32_t seat, ParlourBlackjackView **out);

// One line about the players, the phase and the rules.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_to_string(
    const ParlourBlackjackTable *table, char **out);

// Saves the table, at any point of a round. The save holds the cards to come.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_to_json(
    const ParlourBlackjackTable *table, char **out);

// Loads a saved table.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_from_json(
    const char *json, ParlourBlackjackTable **out);

// What a clock plays for a seat whose time is up. It spends nothing and offers nothing.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_default_action(
    const ParlourBlackjackTable *table, int32_t seat, ParlourBlackjackAction *out);

// What happened at a blackjack table.
typedef int32_t ParlourBlackjackEventKind;
enum {
    PARLOUR_BLACKJACK_EVENT_KIND_SHUFFLE = 0,
    // A card went to a seat's hand or, with no seat, to the dealer.
    PARLOUR_BLACKJACK_EVENT_KIND_CARD = 1,
    // A seat decided. A split moves the hand's second card to a new hand just after it.
    PARLOUR_BLACKJACK_EVENT_KIND_ACTION = 2,
    PARLOUR_BLACKJACK_EVENT_KIND_PEEK = 3,
    // The hole card was turned over.
    PARLOUR_BLACKJACK_EVENT_KIND_REVEAL = 4,
    // A seat's insurance was settled.
    PARLOUR_BLACKJACK_EVENT_KIND_INSURANCE = 5,
    // A hand was settled.
    PARLOUR_BLACKJACK_EVENT_KIND_RESULT = 6,
};

// Something that everyone at a blackjack table may see. A part that does not apply is -1, but
// for `net`.
typedef struct {
    ParlourBlackjackEventKind kind;
    // Both are -1 for the dealer.
    int32_t seat;
    int32_t hand;
    // Also -1 for the hole card as it is dealt.
    int32_t card;
    // After a card that is face up, the total of the hand that took it.
    int32_t total;
    ParlourBlackjackAction action;
    ParlourBlackjackOutcome outcome;
    // Cents won or, if negative, lost; 0 where it does not apply.
    int64_t net;
} ParlourBlackjackEvent;

// Frees the list.
void parlour_blackjack_events_free(ParlourBlackjackEvents *events);

// How many events there are.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_events_len(
    const ParlourBlackjackEvents *events, int32_t *out);

// The event at an index.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_events_get(
    const ParlourBlackjackEvents *events, int32_t index, ParlourBlackjackEvent *out);

// The event as a line of the game's log, such as "Dealer draws 7H: 19".
PARLOUR_CHECKED ParlourStatus parlour_blackjack_events_get_text(
    const ParlourBlackjackEvents *events, int32_t index, char **out);

// The events as a JSON list, to send to players.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_events_to_json(
    const ParlourBlackjackEvents *events, char **out);

// The events as a list of data, as parlour_narrate takes them.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_events_get_data(
    const ParlourBlackjackEvents *events, ParlourData **out);

// The figures of a whole view.
typedef struct {
    // Whose view it is, or -1 for an onlooker's.
    int32_t seat;
    ParlourBlackjackPhase phase;
    // How many rounds have been dealt.
    uint64_t round;
    // Of the dealer's cards that are face up.
    int32_t dealer_total;
    bool dealer_is_soft;
    // The seat and the hand that are to play, or -1.
    int32_t current_player;
    int32_t current_hand;
    int32_t cards_left;
} ParlourBlackjackSummary;

// One player in a view.
typedef struct {
    int32_t hand_count;
    int64_t chips;
    int64_t next_bet;
    int64_t insurance;
    // What this round, or else the last, has won.
    int64_t net;
} ParlourSeatSummary;

// One hand in a view.
typedef struct {
    int32_t total;
    bool is_soft;
    // Whether it is 21 in two cards, and was not split.
    bool is_blackjack;
    bool is_doubled;
    int64_t bet;
    // -1 until the hand is settled.
    ParlourBlackjackOutcome outcome;
    int64_t net;
} ParlourHandSummary;

// Frees the view.
void parlour_blackjack_view_free(ParlourBlackjackView *view);

// The phase, the dealer's total, whose turn it is and the cards left.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_summary(
    const ParlourBlackjackView *view, ParlourBlackjackSummary *out);

// The seats that are taken, in order.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_seats(
    const ParlourBlackjackView *view, ParlourIntList *out);

// What the view's own seat may do, as ParlourBlackjackAction numbers.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_legal_actions(
    const ParlourBlackjackView *view, ParlourIntList *out);

// The dealer's cards, with -1 for the hole card until the round ends.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_dealer(
    const ParlourBlackjackView *view, ParlourIntList *out);

// The name of the player in a seat.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_name(
    const ParlourBlackjackView *view, int32_t seat, char **out);

// The money of the player in a seat, and how many hands they have.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_player(
    const ParlourBlackjackView *view, int32_t seat, ParlourSeatSummary *out);

// The total, the bet and the outcome of one of a seat's hands.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_hand(
    const ParlourBlackjackView *view, int32_t seat, int32_t hand, ParlourHandSummary *out);

// The cards of one of a seat's hands, in the order dealt.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_cards(
    const ParlourBlackjackView *view, int32_t seat, int32_t hand, ParlourIntList *out);

// The whole view as JSON, to send to its player.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_to_json(
    const ParlourBlackjackView *view, char **out);

// The view as data, whose fields are read by name. It also prints as a terminal shows it.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_data(
    const ParlourBlackjackView *view, ParlourData **out);

// =================================================================================================
// 19. Blackjack: exact odds and charts
// =================================================================================================

// The exact value of each blackjack action, as a fraction of the hand's bet; NaN if it is not
// allowed. If the dealer peeks, the values are those after the peek has found no blackjack.
typedef struct {
    ParlourBlackjackAction best;
    // For a blackjack, its payout.
    double stand;
    // Hit, and then play best.
    double hit;
    double double_down;
    double split;
    double surrender;
    // Against an ace, of each unit staked on insurance.
    double insurance;
} ParlourAdvice;

// The exact value of every blackjack hand against every upcard, for one shoe. It never changes.
typedef struct ParlourAnalysis ParlourAnalysis;

// The value of each action for one hand, such as "T 6", computing only what that needs. The shoe
// is ten counts, of A, 2 to 9 and T, before the hand and the upcard were taken out; or none, for
// the rules' decks. `hands` above 1 means that the hand is one of so many from a split.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_advise(
    const char *hand, const char *upcard, const ParlourBlackjackRules *rules_or_null,
    const int32_t *shoe, size_t shoe_len, int32_t hands, ParlourAdvice *out);

// The value of each action for the seat to move, from the cards seen so far only. During the
// offers, `best` answers the offer, and the plays are those that would follow. Other threads are
// not held up.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_table_advise(
    const ParlourBlackjackTable *table, int32_t seat, ParlourAdvice *out);

// Analyses every hand, on so many threads, or on every core for -1. The shoe is given as for
// parlour_blackjack_advise.
PARLOUR_CHECKED ParlourStatus parlour_analysis_new(
    const ParlourBlackjackRules *rules_or_null, const int32_t *shoe, size_t shoe_len,
    int32_t threads, ParlourAnalysis **out);

// Frees the analysis.
void parlour_analysis_free(ParlourAnalysis *analysis);

// The value of a round with best play and no insurance, as a fraction of the first bet.
PARLOUR_CHECKED ParlourStatus parlour_analysis_get_ev(const ParlourAnalysis *analysis, double *out);

// The value of each unit staked on insurance, knowing only the ace; NaN if there is none.
PARLOUR_CHECKED ParlourStatus parlour_analysis_get_insurance(
    const ParlourAnalysis *analysis, double *out);

// The value of each action for a hand that was not split.
PARLOUR_CHECKED ParlourStatus parlour_analysis_hand(
    const ParlourAnalysis *analysis, const char *hand, const char *upcard, ParlourAdvice *out);

// A blackjack strategy by totals. It never changes.
typedef struct ParlourChart ParlourChart;

// Basic strategy for these rules and this shoe.
PARLOUR_CHECKED ParlourStatus parlour_analysis_chart(
    const ParlourAnalysis *analysis, ParlourChart **out);

// The value of a round that is played by this chart, with no insurance.
PARLOUR_CHECKED ParlourStatus parlour_analysis_ev_of(
    const ParlourAnalysis *analysis, const ParlourChart *chart, double *out);

// How the EV changes without one A, 2 to 9 or ten-value. It takes ten more analyses.
PARLOUR_CHECKED ParlourStatus parlour_analysis_effects_of_removal(
    const ParlourAnalysis *analysis, int32_t threads, ParlourDoubleList *out);

// The rules that were analysed.
PARLOUR_CHECKED ParlourStatus parlour_analysis_get_rules(
    const ParlourAnalysis *analysis, ParlourBlackjackRules *out);

// The counts of A, 2 to 9 and T.
PARLOUR_CHECKED ParlourStatus parlour_analysis_get_shoe(
    const ParlourAnalysis *analysis, ParlourIntList *out);

// One line with the EV and the rules.
PARLOUR_CHECKED ParlourStatus parlour_analysis_to_string(
    const ParlourAnalysis *analysis, char **out);

// Saves the rules and the shoe, from which loading repeats the analysis.
PARLOUR_CHECKED ParlourStatus parlour_analysis_to_json(const ParlourAnalysis *analysis, char **out);

// Loads a saved analysis.
PARLOUR_CHECKED ParlourStatus parlour_analysis_from_json(const char *json, ParlourAnalysis **out);

// Reads CSV as spreadsheets save it. A wrong cell is named by its row and column.
PARLOUR_CHECKED ParlourStatus parlour_chart_from_csv(const char *csv, ParlourChart **out);

// Frees the chart.
void parlour_chart_free(ParlourChart *chart);

// The chart with each cell like Ph decided by whether these rules double after a split.
PARLOUR_CHECKED ParlourStatus parlour_chart_for_rules(
    const ParlourChart *chart, const ParlourBlackjackRules *rules_or_null, ParlourChart **out);

// Which of the legal actions, as a table lists them, the chart takes. It never insures. It
// fails if the chart's play is not legal. It also fails if the play depends on the rules, as a cell
// like Ph does: settle those with parlour_chart_for_rules first.
PARLOUR_CHECKED ParlourStatus parlour_chart_action(
    const ParlourChart *chart, const char *hand, const char *upcard, const int32_t *legal,
    size_t legal_len, ParlourBlackjackAction *out);

// A vector drawing that needs no font. It never changes.
typedef struct ParlourPicture ParlourPicture;

// The chart in colour, with a key.
PARLOUR_CHECKED ParlourStatus parlour_chart_picture(
    const ParlourChart *chart, ParlourPicture **out);

// The chart as CSV, with one line for each total and pair.
PARLOUR_CHECKED ParlourStatus parlour_chart_to_csv(const ParlourChart *chart, char **out);

// Saves the chart.
PARLOUR_CHECKED ParlourStatus parlour_chart_to_json(const ParlourChart *chart, char **out);

// Loads a saved chart.
PARLOUR_CHECKED ParlourStatus parlour_chart_from_json(const char *json, ParlourChart **out);

// =================================================================================================
// 20. Blackjack: the simulator
// =================================================================================================

// A blackjack simulation, cut into chunks that can run anywhere in any order. It never changes.
typedef struct ParlourSimulation ParlourSimulation;

// Prepares a simulation. The options are a JSON object, in which each of these may be left out:
// `{"rounds": 100000000, "seed": 1, "count": "hi-lo", "bets": {"1": 1, "2": 4},
// "indices": ["illustrious-18"], "other_players": 0, "deck_estimate": "half",
// "rounding": "floor", "spots": {"2": 2}, "enter_at": 1, "leave_at": -1, "give_up_at": -2,
// "side_count": "aces", "cover": {"after_loss": "no_raise", "most_times": 2}, "error_rate": 0.01,
// "same_shoes": false}`.
// Without a strategy, it plays the rules' own basic strategy.
PARLOUR_CHECKED ParlourStatus parlour_simulation_new(
    const ParlourBlackjackRules *rules_or_null, const char *options_or_null,
    const ParlourChart *strategy_or_null, ParlourSimulation **out);

// Checks each of those options by itself, and a number of threads. Options that contradict each
// other are refused only by parlour_simulation_new.
PARLOUR_CHECKED ParlourStatus parlour_simulation_check_options(
    const char *options, int32_t threads);

// Frees the simulation.
void parlour_simulation_free(ParlourSimulation *simulation);

// What is legal in this simulation, but almost surely a mistake.
PARLOUR_CHECKED ParlourStatus parlour_simulation_get_warnings(
    const ParlourSimulation *simulation, ParlourWarnings **out);

// What a simulation, or a part of one, found. It never changes.
typedef struct ParlourReport ParlourReport;

// Runs it all, on so many threads, or on every core for -1. The report is the same either way.
PARLOUR_CHECKED ParlourStatus parlour_simulation_run(
    const ParlourSimulation *simulation, int32_t threads, ParlourReport **out);

// How many chunks there are. Each but the last has 500,000 rounds.
PARLOUR_CHECKED ParlourStatus parlour_simulation_get_chunks(
    const ParlourSimulation *simulation, uint64_t *out);

// Runs the chunks from `start` up to `stop`: to show progress, stop early or share the work out.
PARLOUR_CHECKED ParlourStatus parlour_simulation_run_chunks(
    const ParlourSimulation *simulation, uint64_t start, uint64_t stop, int32_t threads,
    ParlourReport **out);

// Saves the simulation.
PARLOUR_CHECKED ParlourStatus parlour_simulation_to_json(
    const ParlourSimulation *simulation, char **out);

// Loads a saved simulation.
PARLOUR_CHECKED ParlourStatus parlour_simulation_from_json(
    const char *json, ParlourSimulation **out);

// A report's figures, in units. Rounds that were sat out count, and win nothing.
typedef struct {
    uint64_t rounds;
    // The mean winnings of a round, and the standard error of that.
    double ev;
    double std_error;
    // The standard deviation of a round.
    double deviation;
    double average_bet;
    // 1e6 * (ev / deviation)^2, and negative for a losing game.
    double score;
    // The rounds after which the expected result equals one standard deviation. It is infinite for
    // a losing game.
    double n0;
    // How many different counts occurred.
    int32_t counts;
} ParlourReportSummary;

// The rounds that began at one count. The ev and its error are for a bet of one unit.
typedef struct {
    int32_t true_count;
    uint64_t rounds;
    double frequency;
    double bet;
    double ev;
    double std_error;
} ParlourCountResult;

// How the rounds with a bet ended, by what they won in all.
typedef struct {
    double won;
    double lost;
    double pushed;
} ParlourShares;

// A new report: two parts, or two seeds, of one simulation together. It refuses reports of
// different games or systems.
PARLOUR_CHECKED ParlourStatus parlour_report_merge(
    const ParlourReport *report, const ParlourReport *other, ParlourReport **out);

// What is legal in this report, but almost surely a mistake: rounds that were added twice.
PARLOUR_CHECKED ParlourStatus parlour_report_get_warnings(
    const ParlourReport *report, ParlourWarnings **out);

// Whether the results are the same, whichever seeds gave them.
PARLOUR_CHECKED ParlourStatus parlour_report_equals(
    const ParlourReport *report, const ParlourReport *other, bool *out);

// Frees the report.
void parlour_report_free(ParlourReport *report);

// The figures for all the rounds together.
PARLOUR_CHECKED ParlourStatus parlour_report_get_summary(
    const ParlourReport *report, ParlourReportSummary *out);

// The results for one of the counts that occurred, from the lowest.
PARLOUR_CHECKED ParlourStatus parlour_report_get_count_result(
    const ParlourReport *report, int32_t index, ParlourCountResult *out);

// For each of those counts, the variance of what a bet of one unit won.
PARLOUR_CHECKED ParlourStatus parlour_report_get_variances(
    const ParlourReport *report, ParlourDoubleList *out);

// The shares of won, lost and pushed rounds.
PARLOUR_CHECKED ParlourStatus parlour_report_get_shares(
    const ParlourReport *report, ParlourShares *out);

// How many rounds were only watched, before "enter_at" was reached. No count's results have them.
PARLOUR_CHECKED ParlourStatus parlour_report_get_watched(
    const ParlourReport *report, uint64_t *out);

// The ramp, as JSON like {"1":1.0,"2":4.0}.
PARLOUR_CHECKED ParlourStatus parlour_report_get_bets(const ParlourReport *report, char **out);

// The rules of the game. This and the next four refuse a report that was saved in format 1.
PARLOUR_CHECKED ParlourStatus parlour_report_get_rules(
    const ParlourReport *report, ParlourBlackjackRules *out);

// The count's tags for A, 2 to 9 and T. The list is empty if there was no count.
PARLOUR_CHECKED ParlourStatus parlour_report_get_tags(
    const ParlourReport *report, ParlourDoubleList *out);

// The index plays, one to a line.
PARLOUR_CHECKED ParlourStatus parlour_report_get_indices(const ParlourReport *report, char **out);

// A new chart: the one that was played at this count, with the index plays set into it.
PARLOUR_CHECKED ParlourStatus parlour_report_chart_at(
    const ParlourReport *report, int32_t count, ParlourChart **out);

// The options that make it again, as the JSON that parlour_simulation_new takes. It fails for a
// report that pools several runs.
PARLOUR_CHECKED ParlourStatus parlour_report_get_options(const ParlourReport *report, char **out);

// Those options for each simulation that was merged into it, one to a line.
PARLOUR_CHECKED ParlourStatus parlour_report_get_runs(const ParlourReport *report, char **out);

// The chance of ever losing a bankroll of so many units.
PARLOUR_CHECKED ParlourStatus parlour_report_risk_of_ruin(
    const ParlourReport *report, double bankroll, double *out);

// One line with the EV, its error and the number of rounds.
PARLOUR_CHECKED ParlourStatus parlour_report_to_string(const ParlourReport *report, char **out);

// Saves the report.
PARLOUR_CHECKED ParlourStatus parlour_report_to_json(const ParlourReport *report, char **out);

// Loads a saved report.
PARLOUR_CHECKED ParlourStatus parlour_report_from_json(const char *json, ParlourReport **out);

// =================================================================================================
// 21. Blackjack: counting, bets and indices
// =================================================================================================

// How closely a counter judges the decks that are left: to the nearest such part, and never 0.
typedef int32_t ParlourDeckEstimate;
enum {
    PARLOUR_DECK_ESTIMATE_EXACT = 0,
    PARLOUR_DECK_ESTIMATE_QUARTER = 1,
    PARLOUR_DECK_ESTIMATE_HALF = 2,
    PARLOUR_DECK_ESTIMATE_WHOLE = 3,
};

// How a true count becomes a whole number: down, toward zero, or to the nearest.
typedef int32_t ParlourRounding;
enum {
    PARLOUR_ROUNDING_FLOOR = 0,
    PARLOUR_ROUNDING_TRUNCATE = 1,
    PARLOUR_ROUNDING_ROUND = 2,
};

// A card count at one moment.
typedef struct {
    // The sum of the tags seen. An unbalanced count starts below 0.
    double running_count;
    // What bets and index plays go by. For an unbalanced count it is the running count, rounded.
    int32_t true_count;
    // The decks that have not been seen, as the counter estimates them.
    double decks_left;
} ParlourCountReading;

// How many of A, 2 to 9 and the ten-values have not been seen since the shuffle.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_get_unseen(
    const ParlourBlackjackView *view, ParlourIntList *out);

// The count of the cards seen since the shuffle. `count` is a name like "hi-lo", or ten tags for
// A, 2 to 9 and T.
PARLOUR_CHECKED ParlourStatus parlour_blackjack_view_count(
    const ParlourBlackjackView *view, const char *count, ParlourDeckEstimate deck_estimate,
    ParlourRounding rounding, ParlourCountReading *out);

// A count's correlations with the effects of removing each card. 1 is perfect.
typedef struct {
    double betting;
    double insurance;
} ParlourEfficiency;

// How well a count suits these rules. The side count is "aces", or null for none.
PARLOUR_CHECKED ParlourStatus parlour_count_efficiency(
    const char *count, const ParlourBlackjackRules *rules_or_null, const char *side_count_or_null,
    ParlourEfficiency *out);

// What is almost surely a mistake in a count, such as tags that were typed from 2 to A.
PARLOUR_CHECKED ParlourStatus parlour_count_get_warnings(const char *count, ParlourWarnings **out);

// What a game earns and risks, in the currency of its unit.
typedef struct {
    // The mean winnings of an hour, and the standard error of that.
    double per_hour;
    double per_hour_error;
    // The standard deviation of an hour's winnings.
    double deviation_per_hour;
    // The chance of ever losing the whole bankroll.
    double risk_of_ruin;
    // When the expected winnings equal one standard deviation. It is infinite for a losing game.
    double hours_to_n0;
} ParlourMoney;

// The ramp of whole bets from 1 to `spread` with the best SCORE, as JSON like {"1":1.0,"2":4.0}.
PARLOUR_CHECKED ParlourStatus parlour_report_best_bets(
    const ParlourReport *report, int32_t spread, char **out);

// A new report: the same rounds under another ramp, which is given as such JSON. It refuses a
// report that had cover.
PARLOUR_CHECKED ParlourStatus parlour_report_with_bets(
    const ParlourReport *report, const char *json, ParlourReport **out);

// The results for a unit of so much money. Rounds that are sat out or watched take time too.
PARLOUR_CHECKED ParlourStatus parlour_report_money(
    const ParlourReport *report, double unit, double bankroll, double rounds_per_hour,
    ParlourMoney *out);

// The chance of losing all of this bankroll at some point within so many hours.
PARLOUR_CHECKED ParlourStatus parlour_report_trip_ruin(
    const ParlourReport *report, double unit, double bankroll, double rounds_per_hour, double hours,
    double *out);

// The bankroll whose risk of ruin with this unit is `risk`. It fails if the game does not win.
PARLOUR_CHECKED ParlourStatus parlour_report_bankroll_for(
    const ParlourReport *report, double unit, double risk, double *out);

// The chance of winning `goal` before the bankroll is lost, however long that takes.
PARLOUR_CHECKED ParlourStatus parlour_report_chance_of_goal(
    const ParlourReport *report, double unit, double bankroll, double goal, double *out);

// The bets for a bankroll, and what they give. They never change.
typedef struct ParlourBets ParlourBets;

// The ramp that wins most an hour within a risk of losing the bankroll. The options are a JSON
// object, in which each of these may be left out: `{"risk": 0.05, "spread": 12, "chip": 5,
// "min_bet": 10, "max_bet": 1000, "rounds_per_hour": 100}`. If no ramp is so safe, the error
// names the bankroll that is needed.
PARLOUR_CHECKED ParlourStatus parlour_report_bets_for(
    const ParlourReport *report, double bankroll, const char *options_or_null, ParlourBets **out);

// Checks such options, without using them.
PARLOUR_CHECKED ParlourStatus parlour_bets_check_options(const char *options);

// Frees the bets.
void parlour_bets_free(ParlourBets *bets);

// The bet in money from each count upwards, as JSON like {"0":10.0,"1":45.0}.
PARLOUR_CHECKED ParlourStatus parlour_bets_get_ramp(const ParlourBets *bets, char **out);

// The smallest bet.
PARLOUR_CHECKED ParlourStatus parlour_bets_get_unit(const ParlourBets *bets, double *out);

// A new report: the same rounds under these bets, in units.
PARLOUR_CHECKED ParlourStatus parlour_bets_get_report(const ParlourBets *bets, ParlourReport **out);

// What these bets earn and risk.
PARLOUR_CHECKED ParlourStatus parlour_bets_get_money(const ParlourBets *bets, ParlourMoney *out);

// A search for a count's index plays. Advance it until it is finished, which takes some seconds.
typedef struct ParlourIndexSearch ParlourIndexSearch;

// Prepares a search. The options are a JSON object, in which each of these may be left out:
// `{"count": "hi-lo", "deck_estimate": "exact", "rounding": "floor", "spread": 12,
// "rounds": 50000000, "seed": 1, "side_count": "aces", "risk_averse": false}`.
PARLOUR_CHECKED ParlourStatus parlour_index_search_new(
    const ParlourBlackjackRules *rules_or_null, const char *options_or_null,
    ParlourIndexSearch **out);

// Checks those options and a number of threads, without the work of preparing a search.
PARLOUR_CHECKED ParlourStatus parlour_index_search_check_options(
    const char *options, int32_t threads);

// Frees the search.
void parlour_index_search_free(ParlourIndexSearch *search);

// What is legal in its options, but almost surely a mistake.
PARLOUR_CHECKED ParlourStatus parlour_index_search_get_warnings(
    const ParlourIndexSearch *search, ParlourWarnings **out);

// Works for a fraction of a second, on so many threads or on every core for -1. It gives whether
// the search is finished.
PARLOUR_CHECKED ParlourStatus parlour_index_search_advance(
    ParlourIndexSearch *search, int32_t threads, bool *out);

// How many of the rounds have been studied.
PARLOUR_CHECKED ParlourStatus parlour_index_search_get_rounds_done(
    const ParlourIndexSearch *search, uint64_t *out);

// The plays that those rounds show, one to a line, the most valuable first.
PARLOUR_CHECKED ParlourStatus parlour_index_search_get_plays(
    const ParlourIndexSearch *search, char **out);

// The count that they are for. Add " for " and this to a play, and a simulation that uses it with
// another count gives a warning.
PARLOUR_CHECKED ParlourStatus parlour_index_search_get_count(
    const ParlourIndexSearch *search, char **out);

// What each of those plays adds to basic strategy, in units for each round dealt.
PARLOUR_CHECKED ParlourStatus parlour_index_search_get_gains(
    const ParlourIndexSearch *search, ParlourDoubleList *out);

// =================================================================================================
// 22. Pictures and sprite sheets
// =================================================================================================

// Pixels. They never change.
typedef struct ParlourImage ParlourImage;

// Frees the picture.
void parlour_picture_free(ParlourPicture *picture);

// The width in pixels at a scale of 1.
PARLOUR_CHECKED ParlourStatus parlour_picture_get_width(
    const ParlourPicture *picture, int32_t *out);

// The height in pixels at a scale of 1.
PARLOUR_CHECKED ParlourStatus parlour_picture_get_height(
    const ParlourPicture *picture, int32_t *out);

// The text of a standalone SVG file.
PARLOUR_CHECKED ParlourStatus parlour_picture_to_svg(const ParlourPicture *picture, char **out);

// The picture in pixels, at `scale` times its size.
PARLOUR_CHECKED ParlourStatus parlour_picture_render(
    const ParlourPicture *picture, double scale, ParlourImage **out);

// The size of the largest image file that is read.
PARLOUR_CHECKED ParlourStatus parlour_image_max_bytes(int32_t *out);

// Frees the image.
void parlour_image_free(ParlourImage *image);

// The width in pixels.
PARLOUR_CHECKED ParlourStatus parlour_image_get_width(const ParlourImage *image, int32_t *out);

// The height in pixels.
PARLOUR_CHECKED ParlourStatus parlour_image_get_height(const ParlourImage *image, int32_t *out);

// Four bytes for each pixel, row by row from the top left, with straight alpha.
PARLOUR_CHECKED ParlourStatus parlour_image_to_rgba(const ParlourImage *image, ParlourBytes *out);

// The bytes of a PNG file.
PARLOUR_CHECKED ParlourStatus parlour_image_to_png(const ParlourImage *image, ParlourBytes *out);

// Cuts card images from a sprite sheet. It never changes.
typedef struct ParlourCardImages ParlourCardImages;

// Our drawing of a card, or of the back for -1.
PARLOUR_CHECKED ParlourStatus parlour_card_picture(int32_t number, ParlourPicture **out);

// Overlapping cards as one picture.
PARLOUR_CHECKED ParlourStatus parlour_card_hand_picture(
    const int32_t *cards, size_t cards_len, ParlourPicture **out);

// Our whole deck on show.
PARLOUR_CHECKED ParlourStatus parlour_card_deck_picture(ParlourPicture **out);

// Uses our own sheet.
PARLOUR_CHECKED ParlourStatus parlour_card_images_new(ParlourCardImages **out);

// Uses the sheet in a PNG, JPEG, GIF or BMP file's bytes, and finds its grid from its pixels. It
// fails if there is none to be sure of.
PARLOUR_CHECKED ParlourStatus parlour_card_images_from_bytes(
    const uint8_t *bytes, size_t bytes_len, ParlourCardImages **out);

// Cuts the same sheet in another way. The options are a JSON object, in which each of these may be
// left out: `{"ranks": "23456789TJQKA", "suits": "CHSD", "columns": 14, "rows": 5, "margin": 0,
// "gap": [2, 4], "back": [13, 0]}`. The margin and the gap are pixels, as one number or as x and
// y. The back is a column and a row.
PARLOUR_CHECKED ParlourStatus parlour_card_images_with_options(
    const ParlourCardImages *images, const char *json, ParlourCardImages **out);

// Uses the sheet in a file's bytes, and cuts it as those options say.
PARLOUR_CHECKED ParlourStatus parlour_card_images_from_bytes_with_options(
    const uint8_t *bytes, size_t bytes_len, const char *json, ParlourCardImages **out);

// What is legal in this sheet, but almost surely a mistake, such as red cards among the clubs.
PARLOUR_CHECKED ParlourStatus parlour_card_images_get_warnings(
    const ParlourCardImages *images, ParlourWarnings **out);

// Frees the sheet. Images that were cut from it stay valid.
void parlour_card_images_free(ParlourCardImages *images);

// The whole sheet.
PARLOUR_CHECKED ParlourStatus parlour_card_images_get_sheet(
    const ParlourCardImages *images, ParlourImage **out);

// The card of a rank (0 for an ace, to 12) and a suit (0 to 3: clubs, spades, hearts, diamonds).
PARLOUR_CHECKED ParlourStatus parlour_card_images_card_image(
    const ParlourCardImages *images, int32_t rank, int32_t suit, ParlourImage **out);

// The image of a card, or of the back for -1.
PARLOUR_CHECKED ParlourStatus parlour_card_images_image_of(
    const ParlourCardImages *images, int32_t number, ParlourImage **out);

// The sheet's own back if the options name one, and otherwise ours at the size of its cards.
PARLOUR_CHECKED ParlourStatus parlour_card_images_back(
    const ParlourCardImages *images, ParlourImage **out);

// Overlapping cards as one image.
PARLOUR_CHECKED ParlourStatus parlour_card_images_hand(
    const ParlourCardImages *images, const int32_t *cards, size_t cards_len, ParlourImage **out);

// The whole deck on show.
PARLOUR_CHECKED ParlourStatus parlour_card_images_deck(
    const ParlourCardImages *images, ParlourImage **out);

// The whole deck with each card's name under it, to check how a sheet is cut.
PARLOUR_CHECKED ParlourStatus parlour_card_images_labelled_deck(
    const ParlourCardImages *images, ParlourImage **out);

// Our drawing of a tile.
PARLOUR_CHECKED ParlourStatus parlour_tile_picture(const ParlourTile *tile, ParlourPicture **out);

// One piece, such as "J".
PARLOUR_CHECKED ParlourStatus parlour_rummikub_piece_picture(
    const char *piece, ParlourPicture **out);

// Any pieces as one picture.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_rack_picture(
    const char *pieces, ParlourPicture **out);

// Melds as one picture.
PARLOUR_CHECKED ParlourStatus parlour_rummikub_table_picture(
    const char *table, ParlourPicture **out);

// The table after a move, with the tiles from the rack marked.
PARLOUR_CHECKED ParlourStatus parlour_move_picture(const ParlourMove *made, ParlourPicture **out);

// The board with its pieces. The labels name the nodes and hexes, and the legend lists the seats.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_picture(
    const ParlourSettlersTable *table, bool labels, bool legend, ParlourPicture **out);

// The name of every node, edge and hex where a piece can go, one to a line.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_get_places(
    const ParlourSettlersTable *table, char **out);

// The x and the y of each of those places in the picture, in pixels from its top left.
PARLOUR_CHECKED ParlourStatus parlour_settlers_table_get_place_points(
    const ParlourSettlersTable *table, ParlourDoubleList *out);

// The emblem of a resource, such as "wood".
PARLOUR_CHECKED ParlourStatus parlour_settlers_resource_picture(
    const char *resource, ParlourPicture **out);

// A settlement with a seat's colour and mark.
PARLOUR_CHECKED ParlourStatus parlour_settlers_seat_picture(int32_t seat, ParlourPicture **out);

#ifdef __cplusplus
}
#endif

#endif  // PARLOUR_H
