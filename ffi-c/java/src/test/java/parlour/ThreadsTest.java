package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;

/** Objects are shared between threads while the collector frees their neighbours. */
class ThreadsTest {
    /** A move may be refused, since another thread can get in first. */
    private static void onFourThreads(int times, IntConsumer job) throws Exception {
        List<Callable<Object>> tasks = new ArrayList<>();
        for (int number = 0; number < times; number++) {
            int own = number;
            tasks.add(Executors.callable(() -> unlessIllegal(() -> job.accept(own))));
        }
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try {
            for (Future<Object> done : pool.invokeAll(tasks)) {
                done.get();
            }
        } finally {
            pool.shutdown();
        }
    }

    private static void unlessIllegal(Runnable move) {
        try {
            move.run();
        } catch (IllegalMoveException outOfTurn) {
            // The game is as it was.
        }
    }

    @Test
    void aRummikubGame() throws Exception {
        RummikubGame game = new RummikubGame(4, RummikubRules.STANDARD, 1);
        RummikubGame alone = RummikubGame.fromJson(game.toJson());
        while (!game.isOver()) {
            onFourThreads(50, number -> {
                RummikubGame.fromView(game.view(number % 4)).hint(number % 4).getSteps();
                game.playBot(number % 4, RummikubGame.Bot.SOLVER);
            });
        }
        while (!alone.isOver()) {
            alone.playBot(alone.getCurrentPlayer(), RummikubGame.Bot.SOLVER);
        }
        assertEquals(alone, game);
    }

    @Test
    void aBlackjackTable() throws Exception {
        BlackjackTable table = new BlackjackTable(BlackjackRules.STANDARD, 1);
        long each = 1_000_000_000;
        for (int seat = 0; seat < 4; seat++) {
            table.sit("Player", each);
        }
        onFourThreads(2000, number -> {
            int seat = number % 4;
            unlessIllegal(() -> table.bet(seat, 100));
            unlessIllegal(table::deal);
            assertEquals(4, table.view(seat).getSeats().size());
            table.act(seat, table.advise(seat).best());
        });
        for (int seat; (seat = table.getCurrentPlayer()) != -1; ) {
            table.act(seat, table.advise(seat).best());
        }
        assertTrue(table.view(-1).getRound() > 50);
        long chips = table.leave(0) + table.leave(1) + table.leave(2) + table.leave(3);
        assertEquals(4 * each, chips + table.getHouse());
    }

    @Test
    void aLongLoopLeaksNothing() {
        long before = Native.bytesInUse();
        churn(100_000);
        // Each turn of the loop makes over 3 kB of native objects.
        assertTrue(Native.bytesInUse() - before < 100 << 20);
    }

    private static void churn(int times) {
        for (int turn = 0; turn < times; turn++) {
            SpecialItem wonder = new SettlersGame(4).getSpecialItem(SpecialItem.WONDERS, 1);
            wonder.setStringValue("x".repeat(1000));
            assertEquals(1000, wonder.clone().getStringValue().length());
        }
    }
}
