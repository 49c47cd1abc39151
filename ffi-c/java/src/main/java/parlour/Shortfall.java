package parlour;

import java.util.List;

/**
 * One thing that keeps a player from a special item.
 *
 * @param what the thing that is lacking: a resource's name, {@code settlements}, {@code cities},
 *     {@code total_vp} or {@code longest_route}
 * @param needed how many the item needs
 * @param has how many the player has, counting only those at the location if there is one
 * @param location {@code P} for a port, a node list's name, or null for anywhere
 * @param text the shortfall in words, such as {@code needs 2 cities, has 1}
 */
public record Shortfall(String what, int needed, int has, String location, String text) {
    static List<Shortfall> listOf(Native.ShortfallsHandle list) {
        return Lists.of(
                Native.shortfallsLen(list),
                i -> new Shortfall(
                        Native.shortfallsGetWhat(list, i),
                        Native.shortfallsGetNeeded(list, i),
                        Native.shortfallsGetHas(list, i),
                        Native.shortfallsGetLocation(list, i),
                        Native.shortfallsGetText(list, i)));
    }

    @Override
    public String toString() {
        return text;
    }
}
