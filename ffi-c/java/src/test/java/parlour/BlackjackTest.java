package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import org.junit.jupiter.api.Test;

import java.util.Arrays;
import java.util.List;

class BlackjackTest {
    @Test
    void rulesAreChangedOneAtATime() {
        BlackjackRules european = BlackjackRules.STANDARD
                .withDealerPeeks(false)
                .withMaxHands(2)
                .withDoubleOn(BlackjackRules.DoubleOn.NINE_TO_ELEVEN)
                .withMaxBet(-1);
        assertEquals(BlackjackRules.preset(BlackjackRules.Preset.EUROPEAN), european);
        Checks.refused(
                IllegalArgumentException.class,
                "bad_rules",
                () -> european.withSurrender(BlackjackRules.Surrender.LATE));
        Checks.refused(
                IllegalArgumentException.class, "out_of_range", () -> european.withDecks(300));
        Checks.refused(
                IllegalArgumentException.class,
                "out_of_range",
                () -> european.withPenetration(Double.NaN));
    }

    @Test
    void insuranceAfterASaveInMidRound() {
        BlackjackTable first = new BlackjackTable(BlackjackRules.STANDARD, 1, "TS AH 9D KC");
        int seat = first.sit("Player", 10_000, 4);
        first.bet(seat, 1_000);
        assertNull(first.deal().get(3).getCard());
        assertEquals(
                Arrays.asList(PlayingCard.parse("AH"), null), first.view(seat).getDealer());

        BlackjackTable table = BlackjackTable.fromJson(first.toJson());
        assertEquals(
                List.of(BlackjackAction.INSURE, BlackjackAction.DECLINE), table.legalActions(seat));
        Checks.refused(
                IllegalStateException.class,
                "action_not_allowed",
                () -> table.act(seat, BlackjackAction.HIT));
        List<BlackjackEvent> events = table.act(seat, BlackjackAction.INSURE);
        BlackjackEvent reveal = events.get(2);
        assertEquals(BlackjackEvent.Kind.REVEAL, reveal.getKind());
        assertEquals(List.of(-1, 21), List.of(reveal.getSeat(), reveal.getTotal()));
        assertEquals(1_000, events.get(3).getNet());
        table.addChips(seat, 1);

        SeatView player = table.view(-1).getPlayer(seat);
        assertEquals(List.of(player), table.view(seat).getSeats());
        assertEquals(List.of(10_001L, 0L), List.of(player.getChips(), player.getNet()));
        HandView hand = player.getHands().get(0);
        assertEquals(new Hand("TS 9D").getCards(), hand.getCards());
        assertEquals(BlackjackOutcome.LOSE, hand.getOutcome());
        assertEquals(List.of(1_000L, -1_000L), List.of(hand.getBet(), hand.getNet()));
    }
}
