import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * TileDriver straight on the C ABI, with no jar. It needs JDK 22 or later: {@code java
 * --enable-native-access=ALL-UNNAMED TileDriverPanama.java path/to/libparlour.so}.
 */
@SuppressWarnings("restricted")
public class TileDriverPanama {
    private static final Arena ARENA = Arena.global();
    private static SymbolLookup library;

    public static void main(String[] args) throws Throwable {
        library = SymbolLookup.libraryLookup(Path.of(args[0]), ARENA);
        System.out.println("Welcome to the Tile Driver");

        System.out.println("\nTesting Constructors");
        MemorySegment tile1 = pointerFrom("parlour_tile_new_blank");
        MemorySegment tile2 = newTile("Red", 5);
        MemorySegment tile3 = newTile("Purple", 5);
        MemorySegment tile4 = newTile("Green", 0);
        MemorySegment tile5 = newTile("Blue", 14);
        show("Tile 1: Default Constructor", tile1);
        show("Tile 2: Valid Parameters", tile2);
        show("Tile 3: Invalid color - Tile set to default values", tile3);
        show("Tile 4: Invalid value - Tile set to default values", tile4);
        show("Tile 5: Invalid value - Tile set to default values", tile5);

        System.out.println("\nTesting tradeTiles method with valid trades");
        call("parlour_tile_trade_tiles", tile1, "Blue", 12);
        call("parlour_tile_trade_tiles", tile2, "Red", 7);
        call("parlour_tile_trade_tiles", tile3, "Yellow", 1);
        call("parlour_tile_trade_tiles", tile4, "Green", 10);
        call("parlour_tile_trade_tiles", tile5, "Blue", 13);
        show("Tile 1: valid trade", tile1);
        show("Tile 2: valid trade", tile2);
        show("Tile 3: valid trade", tile3);
        show("Tile 4: valid trade", tile4);
        show("Tile 5: valid trade", tile5);

        System.out.println("\nTesting tradeTiles method with invalid trades");
        call("parlour_tile_trade_tiles", tile3, "Red", 0);
        call("parlour_tile_trade_tiles", tile4, "Pink", 3);
        call("parlour_tile_trade_tiles", tile5, "Green", 14);
        show("Tile 3: Invalid value (still Yellow 1)", tile3);
        show("Tile 4: Invalid color (still Green 10)", tile4);
        show("Tile 5: Invalid value (still Blue 13)", tile5);

        System.out.println("\nTesting accessors");
        System.out.println("Tile 1 Color (Blue): " + textFrom("parlour_tile_get_color", tile1));
        System.out.println("Tile 1 Value (12): " + intFrom("parlour_tile_get_value", tile1));

        System.out.println("\nTesting mutators");
        call("parlour_tile_set_color", tile1, "Purple");
        call("parlour_tile_set_value", tile2, 20);
        call("parlour_tile_set_value", tile3, 4);
        call("parlour_tile_set_color", tile4, "Red");
        call("parlour_tile_set_value", tile5, 8);
        show("Tile 1: Invalid color still Blue 12", tile1);
        show("Tile 2: Invalid value still Red 7", tile2);
        show("Tile 3: Valid value now Yellow 4", tile3);
        show("Tile 4: Valid color now Red 10", tile4);
        show("Tile 5: Valid value now Blue 8", tile5);

        for (MemorySegment tile : List.of(tile1, tile2, tile3, tile4, tile5)) {
            free("parlour_tile_free", tile);
        }
    }

    private static MemorySegment newTile(String color, int value) throws Throwable {
        return pointerFrom("parlour_tile_new", color, value);
    }

    private static void show(String label, MemorySegment tile) throws Throwable {
        System.out.println(label + ": " + textFrom("parlour_tile_to_string", tile));
    }

    private static String textFrom(String name, MemorySegment tile) throws Throwable {
        MemorySegment string = pointerFrom(name, tile);
        String text = string.reinterpret(Long.MAX_VALUE).getString(0);
        free("parlour_string_free", string);
        return text;
    }

    private static MemorySegment pointerFrom(String name, Object... inputs) throws Throwable {
        return output(ADDRESS, name, inputs).get(ADDRESS, 0);
    }

    private static int intFrom(String name, Object... inputs) throws Throwable {
        return output(JAVA_INT, name, inputs).get(JAVA_INT, 0);
    }

    private static MemorySegment output(MemoryLayout layout, String name, Object... inputs)
            throws Throwable {
        MemorySegment out = ARENA.allocate(layout);
        int status = call(name, Stream.concat(Stream.of(inputs), Stream.of(out)).toArray());
        if (status != 0) {
            throw new IllegalStateException(name + " failed with status " + status);
        }
        return out;
    }

    /** Calls a function that takes ints, strings and pointers, and returns its status. */
    private static int call(String name, Object... arguments) throws Throwable {
        MemoryLayout[] layouts = Stream.of(arguments)
                .map(argument -> argument instanceof Integer ? JAVA_INT : ADDRESS)
                .toArray(MemoryLayout[]::new);
        Object[] values = Stream.of(arguments)
                .map(argument -> argument instanceof String s ? ARENA.allocateFrom(s) : argument)
                .toArray();
        return (int)
                link(name, FunctionDescriptor.of(JAVA_INT, layouts)).invokeWithArguments(values);
    }

    private static void free(String name, MemorySegment pointer) throws Throwable {
        link(name, FunctionDescriptor.ofVoid(ADDRESS)).invoke(pointer);
    }

    private static MethodHandle link(String name, FunctionDescriptor signature) {
        return Linker.nativeLinker().downcallHandle(library.find(name).orElseThrow(), signature);
    }
}
