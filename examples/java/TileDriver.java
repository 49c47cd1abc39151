import parlour.Tile;

/** The classic TileDriver. Run it with {@code java -cp parlour.jar TileDriver.java}. */
public class TileDriver {
    public static void main(String[] args) {
        System.out.println("Welcome to the Tile Driver");

        System.out.println("\nTesting Constructors");
        Tile tile1 = new Tile();
        Tile tile2 = new Tile("Red", 5);
        Tile tile3 = new Tile("Purple", 5);
        Tile tile4 = new Tile("Green", 0);
        Tile tile5 = new Tile("Blue", 14);
        System.out.println("Tile 1: Default Constructor: " + tile1);
        System.out.println("Tile 2: Valid Parameters: " + tile2);
        System.out.println("Tile 3: Invalid color - Tile set to default values: " + tile3);
        System.out.println("Tile 4: Invalid value - Tile set to default values: " + tile4);
        System.out.println("Tile 5: Invalid value - Tile set to default values: " + tile5);

        System.out.println("\nTesting tradeTiles method with valid trades");
        tile1.tradeTiles("Blue", 12);
        tile2.tradeTiles("Red", 7);
        tile3.tradeTiles("Yellow", 1);
        tile4.tradeTiles("Green", 10);
        tile5.tradeTiles("Blue", 13);
        System.out.println("Tile 1: valid trade: " + tile1);
        System.out.println("Tile 2: valid trade: " + tile2);
        System.out.println("Tile 3: valid trade: " + tile3);
        System.out.println("Tile 4: valid trade: " + tile4);
        System.out.println("Tile 5: valid trade: " + tile5);

        System.out.println("\nTesting tradeTiles method with invalid trades");
        tile3.tradeTiles("Red", 0);
        tile4.tradeTiles("Pink", 3);
        tile5.tradeTiles("Green", 14);
        System.out.println("Tile 3: Invalid value (still Yellow 1): " + tile3);
        System.out.println("Tile 4: Invalid color (still Green 10): " + tile4);
        System.out.println("Tile 5: Invalid value (still Blue 13): " + tile5);

        System.out.println("\nTesting accessors");
        System.out.println("Tile 1 Color (Blue): " + tile1.getColor());
        System.out.println("Tile 1 Value (12): " + tile1.getValue());

        System.out.println("\nTesting mutators");
        tile1.setColor("Purple");
        tile2.setValue(20);
        tile3.setValue(4);
        tile4.setColor("Red");
        tile5.setValue(8);
        System.out.println("Tile 1: Invalid color still Blue 12: " + tile1);
        System.out.println("Tile 2: Invalid value still Red 7: " + tile2);
        System.out.println("Tile 3: Valid value now Yellow 4: " + tile3);
        System.out.println("Tile 4: Valid color now Red 10: " + tile4);
        System.out.println("Tile 5: Valid value now Blue 8: " + tile5);
    }
}
