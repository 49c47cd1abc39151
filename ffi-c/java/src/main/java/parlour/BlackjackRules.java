package parlour;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The rules of a blackjack table. They never change: each {@code with} method gives new ones. */
public final class BlackjackRules {
    /** Six decks, S17, DAS, up to four hands, no surrender, 3:2, a peek and 75% penetration. */
    public static final BlackjackRules STANDARD =
            new BlackjackRules(Native.blackjackRulesStandard());

    /** Which two cards may be doubled. The totals are hard ones. */
    public enum DoubleOn {
        ANY,
        NINE_TO_ELEVEN,
        TEN_TO_ELEVEN
    }

    /** Late surrender comes after the dealer's peek, and early before it. */
    public enum Surrender {
        NONE,
        LATE,
        EARLY
    }

    /** Rules that are typical of a place. */
    public enum Preset {
        VEGAS_STRIP,
        DOWNTOWN,
        ATLANTIC_CITY,
        EUROPEAN,
        SINGLE_DECK
    }

    final Native.BlackjackRules fields;

    BlackjackRules(Native.BlackjackRules fields) {
        this.fields = fields;
    }

    /** The rules of a place. */
    public static BlackjackRules preset(Preset preset) {
        return new BlackjackRules(Native.blackjackRulesPreset(preset.ordinal()));
    }

    /** Loads what {@link #toJson} saved. */
    public static BlackjackRules fromJson(String json) {
        return new BlackjackRules(Native.blackjackRulesFromJson(json));
    }

    /** 1 to 8. */
    public int decks() {
        return fields.decks();
    }

    /** These rules with another {@link #decks}. */
    public BlackjackRules withDecks(int decks) {
        return with("decks", decks);
    }

    /** H17 rather than S17. */
    public boolean dealerHitsSoft17() {
        return fields.dealerHitsSoft17();
    }

    /** These rules with another {@link #dealerHitsSoft17}. */
    public BlackjackRules withDealerHitsSoft17(boolean hits) {
        return with("dealer_hits_soft_17", hits);
    }

    /** Which two cards may be doubled. */
    public DoubleOn doubleOn() {
        return DoubleOn.values()[fields.doubleOn()];
    }

    /** These rules with another {@link #doubleOn}. */
    public BlackjackRules withDoubleOn(DoubleOn totals) {
        return withWord("double_on", List.of("any", "9-11", "10-11").get(totals.ordinal()));
    }

    /** Whether a split hand may be doubled. */
    public boolean doubleAfterSplit() {
        return fields.doubleAfterSplit();
    }

    /** These rules with another {@link #doubleAfterSplit}. */
    public BlackjackRules withDoubleAfterSplit(boolean allowed) {
        return with("double_after_split", allowed);
    }

    /** How many hands splitting may make: 1 to 4. */
    public int maxHands() {
        return fields.maxHands();
    }

    /** These rules with another {@link #maxHands}. */
    public BlackjackRules withMaxHands(int hands) {
        return with("max_hands", hands);
    }

    /** Whether split aces may be split again. */
    public boolean resplitAces() {
        return fields.resplitAces();
    }

    /** These rules with another {@link #resplitAces}. */
    public BlackjackRules withResplitAces(boolean allowed) {
        return with("resplit_aces", allowed);
    }

    /** Whether split aces are played on, rather than given one card each. */
    public boolean hitSplitAces() {
        return fields.hitSplitAces();
    }

    /** These rules with another {@link #hitSplitAces}. */
    public BlackjackRules withHitSplitAces(boolean allowed) {
        return with("hit_split_aces", allowed);
    }

    /** When the first two cards may be given up. */
    public Surrender surrender() {
        return Surrender.values()[fields.surrender()];
    }

    /** These rules with another {@link #surrender}. */
    public BlackjackRules withSurrender(Surrender when) {
        return withWord("surrender", when.name().toLowerCase(Locale.ROOT));
    }

    /** From 1 to 3, such as 1.5 for 3:2. As a ratio, its second part is at most 100. */
    public double blackjackPays() {
        return fields.blackjackPays();
    }

    /** These rules with another {@link #blackjackPays}. */
    public BlackjackRules withBlackjackPays(double ratio) {
        return with("blackjack_pays", ratio);
    }

    /** Without a peek, a dealer blackjack takes doubles and splits too. */
    public boolean dealerPeeks() {
        return fields.dealerPeeks();
    }

    /** These rules with another {@link #dealerPeeks}. */
    public BlackjackRules withDealerPeeks(boolean peeks) {
        return with("dealer_peeks", peeks);
    }

    /** The part of the shoe before the cut card: 0, which shuffles every round, to 1. */
    public double penetration() {
        return fields.penetration();
    }

    /** These rules with another {@link #penetration}. */
    public BlackjackRules withPenetration(double part) {
        return with("penetration", part);
    }

    /** The smallest bet, in cents. */
    public long minBet() {
        return fields.minBet();
    }

    /** These rules with another {@link #minBet}. */
    public BlackjackRules withMinBet(long cents) {
        return with("min_bet", cents);
    }

    /** The largest first bet in cents, or -1 for no limit. */
    public long maxBet() {
        return fields.maxBet();
    }

    /** These rules with another {@link #maxBet}. */
    public BlackjackRules withMaxBet(long cents) {
        return with("max_bet", cents == -1 ? "null" : cents);
    }

    /** Saves the rules. */
    public String toJson() {
        return Native.blackjackRulesToJson(fields);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BlackjackRules rules && fields.equals(rules.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return Native.blackjackRulesToString(fields);
    }

    private BlackjackRules withWord(String name, String word) {
        return with(name, Json.text(word));
    }

    private BlackjackRules with(String name, Object value) {
        String options = Json.object(Map.of(name, value));
        return new BlackjackRules(Native.blackjackRulesWithOptions(fields, options));
    }
}
