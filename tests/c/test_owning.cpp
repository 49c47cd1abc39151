#include <parlour.hpp>
#include <vector>

#include "check.h"

using parlour::List;
using parlour::out;
using parlour::Owned;

int main() {
    Owned<ParlourCardDeck> deck;
    OK(parlour_card_deck_new(1, true, 1, out(deck)));
    OK(parlour_card_deck_deal(deck.get(), nullptr));
    // The owner is both the input and the output.
    OK(parlour_card_deck_clone(deck.get(), out(deck)));

    List<ParlourIntList> cards;
    CHECK(cards.empty());
    OK(parlour_card_deck_get_cards(deck.get(), out(cards)));
    OK(parlour_card_deck_get_cards(deck.get(), out(cards)));
    List<ParlourIntList> moved = std::move(cards);
    cards = std::move(moved);
    std::vector<int32_t> numbers(cards.begin(), cards.end());
    CHECK(numbers.size() == 51 && numbers.back() == 51 && cards[0] == 1);

    bool was_thrown = false;
    try {
        parlour::check(parlour_card_deck_new(9, true, 1, out(deck)));
    } catch (const parlour::Error &error) {
        was_thrown = error.status() == PARLOUR_STATUS_INVALID_VALUE;
        CHECK(error.reason() == "out_of_range");
    }
    CHECK(was_thrown && !deck);
    return report();
}
