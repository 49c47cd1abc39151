package parlour;

import java.util.List;

/**
 * Something that was accepted, but is almost surely a mistake.
 *
 * @param reason the cause as a stable word, such as {@code limits_ignored}
 * @param message the cause, for people
 */
public record ParlourWarning(String reason, String message) {
    static List<ParlourWarning> listOf(Native.WarningsHandle list) {
        return Lists.of(
                Native.warningsLen(list),
                at -> new ParlourWarning(
                        Native.warningsGetReason(list, at), Native.warningsGetMessage(list, at)));
    }

    @Override
    public String toString() {
        return message;
    }
}
