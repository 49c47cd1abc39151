/**
 * Tabletop game pieces and rules, over a native core that the jar loads by itself.
 *
 * <p>Nothing needs closing, and any object may be shared between threads. A call that is refused
 * changes nothing, and throws {@link parlour.InvalidValueException},
 * {@link parlour.IllegalMoveException} or {@link parlour.UnsupportedRuleException}.
 *
 * <p>Seats are numbered from 0, and a current player or a winner is a seat. "None" is -1 for a
 * whole number and {@code null} for an object. Lists that come out cannot be changed, unless their
 * method says so.
 */
package parlour;
