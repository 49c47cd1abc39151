//! The classic TileDriver. Run it with `cargo run --example tile_driver`.

use parlour_core::{Result, Tile};

fn main() -> Result<()> {
    println!("Welcome to the Tile Driver");

    println!("\nTesting Constructors");
    let mut tile1 = Tile::default();
    let mut tile2 = Tile::new("Red", 5);
    let mut tile3 = Tile::new("Purple", 5);
    let mut tile4 = Tile::new("Green", 0);
    let mut tile5 = Tile::new("Blue", 14);
    println!("Tile 1: Default Constructor: {tile1}");
    println!("Tile 2: Valid Parameters: {tile2}");
    println!("Tile 3: Invalid color - Tile set to default values: {tile3}");
    println!("Tile 4: Invalid value - Tile set to default values: {tile4}");
    println!("Tile 5: Invalid value - Tile set to default values: {tile5}");

    println!("\nTesting tradeTiles method with valid trades");
    tile1.trade_tiles("Blue", 12)?;
    tile2.trade_tiles("Red", 7)?;
    tile3.trade_tiles("Yellow", 1)?;
    tile4.trade_tiles("Green", 10)?;
    tile5.trade_tiles("Blue", 13)?;
    for (number, tile) in (1..).zip([tile1, tile2, tile3, tile4, tile5]) {
        println!("Tile {number}: valid trade: {tile}");
    }

    println!("\nTesting tradeTiles method with invalid trades");
    assert!(tile3.trade_tiles("Red", 0).is_err());
    assert!(tile4.trade_tiles("Pink", 3).is_err());
    assert!(tile5.trade_tiles("Green", 14).is_err());
    println!("Tile 3: Invalid value (still Yellow 1): {tile3}");
    println!("Tile 4: Invalid color (still Green 10): {tile4}");
    println!("Tile 5: Invalid value (still Blue 13): {tile5}");

    println!("\nTesting accessors");
    println!("Tile 1 Color (Blue): {}", tile1.color());
    println!("Tile 1 Value (12): {}", tile1.value());

    println!("\nTesting mutators");
    assert!(tile1.set_color("Purple").is_err());
    assert!(tile2.set_value(20).is_err());
    tile3.set_value(4)?;
    tile4.set_color("Red")?;
    tile5.set_value(8)?;
    println!("Tile 1: Invalid color still Blue 12: {tile1}");
    println!("Tile 2: Invalid value still Red 7: {tile2}");
    println!("Tile 3: Valid value now Yellow 4: {tile3}");
    println!("Tile 4: Valid color now Red 10: {tile4}");
    println!("Tile 5: Valid value now Blue 8: {tile5}");
    Ok(())
}
