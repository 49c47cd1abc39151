package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

import java.util.Arrays;
import java.util.stream.IntStream;

class CardsTest {
    @Test
    void cardsFollowTheirNumbers() {
        assertEquals("3H", new PlayingCard(2).getCardText());
        PlayingCard scored = new PlayingCard(14, IntStream.range(100, 113).toArray());
        assertEquals(101, PlayingCard.fromJson(scored.toJson()).getValue());
        CardDeck deck = new CardDeck();
        assertEquals(PlayingCard.parse("ac"), deck.deal());
        assertEquals(51, CardDeck.fromJson(deck.toJson()).size());
    }

    @Test
    void picturesRenderAtAnyScale() {
        Picture move = new RummikubSolver().solve("r4 j", "r1-3").picture();
        assertEquals(2 * move.getWidth(), move.render(2).getWidth());
        assertTrue(
                Picture.ofHand(Arrays.asList(new PlayingCard(0), null)).toSvg().contains("<svg"));
    }
}
