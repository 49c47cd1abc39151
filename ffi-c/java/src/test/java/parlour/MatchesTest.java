package parlour;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

class MatchesTest {
    private final SettlersMatch.Entry random = SettlersMatch.builtIn(SettlersTable.Bot.RANDOM);

    @Test
    void aRandomBotThatIsCalledByAnotherStaysRandom() {
        SettlersView view = new SettlersTable(4, SettlersRules.STANDARD, 1).view(0);
        assertTrue(
                Stream.generate(() -> random.choose(view)).limit(50).distinct().count() > 15);
    }

    @Test
    void anInterruptStopsAMatch() {
        var match = new SettlersMatch(random, random);
        assertThrows(
                CancellationException.class,
                () -> match.play(1_000_000, 1, done -> Thread.currentThread().interrupt()));
        assertTrue(Thread.interrupted());
    }
}
