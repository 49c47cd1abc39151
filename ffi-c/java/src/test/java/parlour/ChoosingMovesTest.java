package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;

class ChoosingMovesTest {
    private static final RummikubMatch.Entry SIMPLE =
            RummikubMatch.builtIn(RummikubGame.Bot.SIMPLE);
    private static final RummikubMatch.Entry SOLVER =
            RummikubMatch.builtIn(RummikubGame.Bot.SOLVER);
    private final RummikubSolver solver = new RummikubSolver();

    @Test
    void selectionsAndTheStrictRule() {
        var strict = solver.withRules(
                RummikubRules.STANDARD.withJokerRule(RummikubRules.JokerRule.REPLACE));
        assertEquals(
                "[Play R2 R7, Play R7, Play R2]",
                "" + strict.moves("b9 b10 r7 r2", "r3 r4 r5 j", 10));
        assertEquals("Play R5 R6", "" + solver.withKeep("j").solve("r5 r6 j", "r2-4"));
        assertTrue(solver.withMust("b9").solve("r5 b9", "r2-4").isEmpty());
        Checks.refused(
                InvalidValueException.class,
                "not_on_rack",
                () -> solver.withKeep("j").solve("r5", ""));
    }

    @Test
    void aStepSaysWhereEachPieceGoes() {
        Move.Step step = solver.solve("g4 b4", "r1-4").getSteps().get(0);
        assertEquals(Move.Step.Kind.TAKE, step.kind());
        assertEquals("R1 R2 R3 and R4 G4 B4", step.after() + " and " + step.otherAfter());
    }

    @Test
    void aBotOfOnesOwnDoesAsWellAsTheBuiltInOneThatItCopies() {
        List<Integer> progress = new ArrayList<>();
        var own = new RummikubMatch(view -> SOLVER.choose(view), SIMPLE).play(20, 1, progress::add);
        assertEquals(new RummikubMatch(SOLVER, SIMPLE).play(20, 1), own);
        assertEquals(20, progress.get(progress.size() - 1));
    }

    @Test
    void aBotThatThrowsIsPlaced() {
        var match = new RummikubMatch(SIMPLE, view -> List.<Move>of().get(0));
        var error = assertThrows(IllegalStateException.class, () -> match.play(2, 5));
        assertTrue(error.getMessage().startsWith("bots[1], at turn 2 of the game with seed 5"));
        assertTrue(error.getCause() instanceof IndexOutOfBoundsException);
    }
}
