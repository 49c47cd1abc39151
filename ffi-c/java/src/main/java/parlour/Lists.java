package parlour;

import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads native lists. */
final class Lists {
    private Lists() {}

    static <T> List<T> of(int size, IntFunction<T> element) {
        return IntStream.range(0, size).mapToObj(element).toList();
    }

    static List<Integer> of(int[] numbers) {
        return IntStream.of(numbers).boxed().toList();
    }

    static int[] unboxed(Collection<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }
}
