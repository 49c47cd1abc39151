package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Real files' forms are read, and likely mistakes get warnings. */
class MistakesTest {
    private static List<String> reasons(List<ParlourWarning> warnings) {
        return warnings.stream().map(ParlourWarning::reason).toList();
    }

    private static Chart chart(String name) throws IOException {
        return Chart.fromCsv(Files.readString(Path.of("tests", "data", "charts", name + ".csv")));
    }

    @Test
    void charts() throws IOException {
        assertEquals(chart("expected"), chart("transposed"));
        assertEquals(chart("expected"), chart("code-ph").forRules(BlackjackRules.STANDARD));
    }

    @Test
    void sheets() {
        CardImageFactory ours = new CardImageFactory();
        var recut = ours.withOptions(
                SheetOptions.STANDARD.withRanks("23456789TJQKA").withSuits("CHSD"));
        assertEquals(
                ours.imageOf(PlayingCard.parse("KS")).getRGB(75, 105),
                recut.imageOf(PlayingCard.parse("♥A")).getRGB(75, 105));
        var squashed = ours.withOptions(SheetOptions.STANDARD.withRows(8).withGap(0, 5));
        assertEquals(100, squashed.back().getHeight());
        assertEquals(List.of("not_card_shaped"), reasons(squashed.getWarnings()));
    }

    @Test
    void reportsAddOnlyWithinOneGame() throws InterruptedException {
        Simulator simulator = new Simulator(BlackjackRules.STANDARD);
        Report first = simulator.run(100);
        assertEquals(List.of(), first.plus(simulator.withSeed(2).run(100)).getWarnings());
        assertEquals(List.of("same_rounds"), reasons(first.plus(first).getWarnings()));
        Report crowded = simulator.withOtherPlayers(1).run(100);
        Checks.refused(InvalidValueException.class, "bad_rules", () -> first.plus(crowded));
    }

    @Test
    void tagsThatAreTypedFromTheTwo() {
        assertEquals(List.of(), Efficiency.warningsFor("hi-lo"));
        assertEquals(
                List.of("ace_counts_up"), reasons(Efficiency.warningsFor("1,1,1,1,1,0,0,0,-1,-1")));
    }

    @Test
    void tablesAndHands() {
        assertEquals(List.of("not_melds"), reasons(new RummikubSolver().getWarnings("r1-3 | r4")));
        PlayingCard king = new PlayingCard(12, IntStream.rangeClosed(1, 13).toArray());
        assertEquals(
                List.of("scores_ignored"), reasons(new Hand("A").withCard(king).getWarnings()));
    }

    @Test
    void itemsAndResources() {
        SettlersGame game = new SettlersGame(4);
        game.getPlayer(2).setSpecialItem("flag", 4, new SpecialItem(null, 7, null, null));
        assertEquals(7, game.getSpecialItem("flag", -1, 4, 2).getCoordinates());
        assertEquals(7, game.getPlayer(2).getSpecialItems().get("flag").get(4).getCoordinates());
        assertEquals(5, game.getSpecialItems().get(SpecialItem.WONDERS).size());
        Resources ore = new Resources(0, 1, 0, 0, 0);
        assertEquals(ore, ore.plus(ore).minus(ore));
    }
}
