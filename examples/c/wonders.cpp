// Builds the Theater to a win, in C++. Nothing here is freed by hand.
#include <iostream>
#include <parlour.hpp>

using parlour::check;
using parlour::out;
using parlour::Owned;

constexpr int theater_index = 1;

int main() {
    Owned<ParlourSettlersGame> game;
    Owned<ParlourPlayer> player;
    Owned<ParlourSpecialItem> theater;
    check(parlour_settlers_game_new(4, 10, PARLOUR_WONDERS, nullptr, out(game)));
    check(parlour_settlers_game_get_player(game.get(), 0, out(player)));
    check(parlour_settlers_game_get_special_item(game.get(), PARLOUR_WONDERS, theater_index,
                                                 out(theater)));
    auto build_a_level = [&] {
        check(parlour_special_item_player_pick_item(PARLOUR_WONDERS, game.get(), player.get(),
                                                    theater_index, 0, nullptr));
    };

    ParlourResources hand = {};
    hand.clay = hand.wood = 4;
    hand.sheep = 12;
    const int32_t cities[] = {0x405, 0x609};
    check(parlour_player_set_resources(player.get(), &hand));
    check(parlour_player_set_cities(player.get(), cities, 1));
    try {
        build_a_level();
    } catch (const parlour::Error &refusal) {
        std::cout << "Refused (" << refusal.reason() << "): " << refusal.what() << '\n';
    }

    check(parlour_player_set_cities(player.get(), cities, 2));
    int32_t winner = PARLOUR_NONE;
    while (winner == PARLOUR_NONE) {
        build_a_level();
        Owned<char> text;
        check(parlour_special_item_to_string(theater.get(), out(text)));
        std::cout << text.get() << '\n';
        check(parlour_settlers_game_get_winner(game.get(), &winner));
    }
    std::cout << "Seat " << winner << " wins\n";
}
