package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static parlour.Checks.refused;

import org.junit.jupiter.api.Test;

import java.util.List;
import java.util.Map;

class CountingTest {
    @Test
    void aReportSaysWhatProducedItAndTakesOtherBets() throws InterruptedException {
        var rules = BlackjackRules.STANDARD
                .withSurrender(BlackjackRules.Surrender.EARLY_TEN)
                .withDoubleOn(BlackjackRules.DoubleOn.NINE_TO_TEN)
                .withInsurance(false);
        var simulator = new Simulator(rules)
                .withCount(Map.of("A", -1, "5", 0.5, "6", 0.5))
                .withRounding(Rounding.ROUND)
                .withIndices("16 v 10: S at 0 else H")
                .withEnterAt(1)
                .withLeaveAt(-1);
        Report report = simulator.run(200_000);
        assertEquals(rules, report.getRules());
        assertFalse(report.getRules().insurance());
        assertEquals(List.of(-1.0, 0.0, 0.0, 0.0, 0.5, 0.5, 0.0, 0.0, 0.0, 0.0), report.getTags());
        assertEquals(List.of("Hard 16 v 10: S at 0 else H"), report.getIndices());
        assertTrue(report.getWatched() > 100_000 && report.getOptionsJson().contains("round"));
        assertEquals(report.getByTrueCount().size(), report.getVariances().size());
        assertEquals(0.43, report.getShares().won(), 0.03);

        var ramp = Map.of(-2, 1.0, 2, 4.5);
        assertEquals(simulator.withBets(ramp).run(200_000), report.withBets(ramp));
        assertEquals(ramp, report.withBets(ramp).getBets());
    }

    @Test
    void anOptionIsCheckedWhenItIsSet() {
        var simulator = new Simulator(BlackjackRules.STANDARD).withBets(Map.of(1, 1, 2, 4));
        refused(InvalidValueException.class, "unknown_choice", () -> simulator.withCount("hilow"));
        refused(InvalidValueException.class, "out_of_range", () -> simulator.withOtherPlayers(7));
        refused(InvalidValueException.class, "out_of_range", () -> simulator.withThreads(0));
        refused(InvalidValueException.class, "bad_rules", simulator::getWarnings);
    }

    @Test
    void foundPlaysRememberTheirCount() throws InterruptedException {
        var plays = new IndexFinder(BlackjackRules.STANDARD)
                .withCount("zen")
                .withRounds(500_000)
                .find();
        var simulator = new Simulator(BlackjackRules.STANDARD).withIndices(plays);
        assertEquals(List.of(), simulator.withCount("zen").getWarnings());
        assertEquals(
                "other_count", simulator.withCount("ko").getWarnings().get(0).reason());
    }

    @Test
    void aLosingGameHasNoHoursToN0() throws InterruptedException {
        Report report = new Simulator(BlackjackRules.STANDARD.withBlackjackPays(1)).run(100_000);
        assertTrue(report.money(10, 1000, 100).getHoursToN0().isEmpty());
        refused(InvalidValueException.class, "out_of_range", () -> report.money(0, 1000, 100));
        refused(InvalidValueException.class, "bad_rules", () -> report.bestBets(8));
    }
}
