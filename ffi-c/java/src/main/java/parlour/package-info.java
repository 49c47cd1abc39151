/**
 * Tabletop game pieces and rules, over a native core that the jar loads by itself.
 *
 * <p>Nothing needs closing, and any object may be shared between threads. A refused call changes
 * nothing, and throws an exception that is also a {@link parlour.Refusal}. "None" is -1 for a
 * number and {@code null} for an object.
 */
package parlour;
