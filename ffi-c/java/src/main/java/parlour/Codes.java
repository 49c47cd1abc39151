package parlour;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Matches a Java enum to the C constants of the same names, whatever the order of either. */
final class Codes<E extends Enum<E>> {
    static final Codes<BlackjackAction> ACTION =
            new Codes<>(BlackjackAction.class, Native.BLACKJACK_ACTION);
    static final Codes<BlackjackEvent.Kind> BLACKJACK_EVENT =
            new Codes<>(BlackjackEvent.Kind.class, Native.BLACKJACK_EVENT_KIND);
    static final Codes<RummikubGame.Bot> BOT = new Codes<>(RummikubGame.Bot.class, Native.BOT);
    static final Codes<Piece.Color> COLOR = new Codes<>(Piece.Color.class, Native.COLOR);
    static final Codes<DeckEstimate> DECK_ESTIMATE =
            new Codes<>(DeckEstimate.class, Native.DECK_ESTIMATE);
    static final Codes<Rounding> ROUNDING = new Codes<>(Rounding.class, Native.ROUNDING);
    static final Codes<SettlersView.Card> DEVELOPMENT_CARD =
            new Codes<>(SettlersView.Card.class, Native.DEVELOPMENT_CARD);
    static final Codes<BlackjackRules.DoubleOn> DOUBLE_ON =
            new Codes<>(BlackjackRules.DoubleOn.class, Native.DOUBLE_ON);
    static final Codes<GameState> GAME_STATE = new Codes<>(GameState.class, Native.GAME_STATE);
    static final Codes<RummikubSolver.Goal> GOAL =
            new Codes<>(RummikubSolver.Goal.class, Native.GOAL);
    static final Codes<RummikubRules.JokerRule> JOKER_RULE =
            new Codes<>(RummikubRules.JokerRule.class, Native.JOKER_RULE);
    static final Codes<Meld.Kind> MELD = new Codes<>(Meld.Kind.class, Native.MELD_KIND);
    static final Codes<BlackjackOutcome> OUTCOME =
            new Codes<>(BlackjackOutcome.class, Native.BLACKJACK_OUTCOME);
    static final Codes<BlackjackTable.Phase> PHASE =
            new Codes<>(BlackjackTable.Phase.class, Native.BLACKJACK_PHASE);
    static final Codes<BlackjackRules.Preset> PRESET =
            new Codes<>(BlackjackRules.Preset.class, Native.BLACKJACK_PRESET);
    static final Codes<SpecialItem.Requirement.Kind> REQUIREMENT =
            new Codes<>(SpecialItem.Requirement.Kind.class, Native.REQUIREMENT_KIND);
    static final Codes<RummikubEvent.Kind> RUMMIKUB_EVENT =
            new Codes<>(RummikubEvent.Kind.class, Native.RUMMIKUB_EVENT_KIND);
    static final Codes<SettlersRules.FiveSix> FIVE_SIX =
            new Codes<>(SettlersRules.FiveSix.class, Native.FIVE_SIX);
    static final Codes<SettlersRules.Scenario> SCENARIO =
            new Codes<>(SettlersRules.Scenario.class, Native.SCENARIO);
    static final Codes<SettlersTable.Bot> SETTLERS_BOT =
            new Codes<>(SettlersTable.Bot.class, Native.SETTLERS_BOT);
    static final Codes<SettlersEvent.Kind> SETTLERS_EVENT =
            new Codes<>(SettlersEvent.Kind.class, Native.SETTLERS_EVENT_KIND);
    static final Codes<SettlersTable.Phase> SETTLERS_PHASE =
            new Codes<>(SettlersTable.Phase.class, Native.SETTLERS_PHASE);
    static final Codes<SettlersSeat.Stance> SETTLERS_STANCE =
            new Codes<>(SettlersSeat.Stance.class, Native.SETTLERS_STANCE);
    static final Codes<Move.Step.Kind> STEP = new Codes<>(Move.Step.Kind.class, Native.STEP_KIND);
    static final Codes<BlackjackRules.Surrender> SURRENDER =
            new Codes<>(BlackjackRules.Surrender.class, Native.SURRENDER);

    private final Map<String, Integer> codes;
    private final Map<Integer, E> values = new HashMap<>();

    private Codes(Class<E> type, Map<String, Integer> codes) {
        this.codes = codes;
        codes.forEach((name, code) -> values.put(code, Enum.valueOf(type, name)));
        if (values.size() != type.getEnumConstants().length) {
            throw new AssertionError(type + " has a constant that C lacks");
        }
    }

    int code(E value) {
        return codes.get(value.name());
    }

    /** Gives null for -1. */
    E value(int code) {
        return values.get(code);
    }

    List<E> values(int[] codes) {
        return IntStream.of(codes).mapToObj(this::value).toList();
    }
}
