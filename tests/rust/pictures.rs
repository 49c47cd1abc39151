//! Pictures, image files and sprite sheets.

use std::collections::HashSet;
use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use parlour_core::cards::{CardImageFactory, PlayingCard, Rank, Suit, art};
use parlour_core::rummikub::{Meld, Piece, Position, SolveOptions, art as tiles};
use parlour_core::{Image, Reason, Result, Tile};

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp];

/// A colour that spells its own position.
fn color_at(x: u32, y: u32) -> [u8; 3] {
    [x as u8, y as u8, (x / 256 * 16 + y / 256) as u8]
}

fn file(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let pixels = RgbImage::from_fn(width, height, |x, y| Rgb(color_at(x, y)));
    pixels.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn pixel(image: &Image, x: u32, y: u32) -> [u8; 4] {
    image.rgba().as_chunks().0[(y * image.width() + x) as usize]
}

fn refusal<T>(result: Result<T>) -> Reason {
    let error = result.err().expect("a refusal");
    assert!(!error.to_string().contains('\n'), "{error}");
    error.reason()
}

fn count_blobs(mut points: HashSet<(u32, u32)>) -> usize {
    let mut blobs = 0;
    while let Some(&start) = points.iter().next() {
        blobs += 1;
        let mut edge = vec![start];
        while let Some((x, y)) = edge.pop() {
            if points.remove(&(x, y)) {
                edge.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
    }
    blobs
}

#[test]
fn slicing_is_exact_to_the_pixel() {
    for width in [949, 950, 961] {
        let factory = CardImageFactory::from_bytes(&file(width, 392, ImageFormat::Png)).unwrap();
        for (card, image) in PlayingCard::all().zip(factory.all_images()) {
            let (left, top) = (card.rank() as u32 * width / 13, card.suit() as u32 * 98);
            assert_eq!((image.width(), image.height()), (73, 98));
            for (x, y) in (0..73).flat_map(|x| (0..98).map(move |y| (x, y))) {
                assert_eq!(pixel(&image, x, y)[..3], color_at(left + x, top + y), "{card}");
            }
        }
        let back = factory.back().unwrap();
        assert_eq!((back.width(), back.height()), (73, 98));
    }
}

#[test]
fn our_sheet_holds_52_different_cards_in_their_places() {
    let factory = CardImageFactory::new().unwrap();
    for card in PlayingCard::all() {
        assert_eq!(factory.image_of(card), art::card(card).render(1.0).unwrap(), "{card}");
    }
    assert_eq!(factory.all_images().into_iter().collect::<HashSet<_>>().len(), 52);
    assert_eq!(&Image::from_bytes(&factory.sheet().png().unwrap()).unwrap(), factory.sheet());
}

#[test]
fn the_factory_composes_what_the_vectors_show() {
    let factory = CardImageFactory::new().unwrap();
    let hand = [None, "TH".parse().ok(), "QS".parse().ok()];
    for (image, picture) in [
        (factory.sheet().clone(), art::sheet()),
        (factory.deck().unwrap(), art::deck()),
        (factory.hand(&hand).unwrap(), art::hand(&hand).unwrap()),
        (factory.hand(&[]).unwrap(), art::hand(&[]).unwrap()),
    ] {
        let drawn = picture.render(1.0).unwrap();
        assert_eq!((image.width(), image.height()), (drawn.width(), drawn.height()));
        let unlike = image.rgba().iter().zip(drawn.rgba()).filter(|(a, b)| a.abs_diff(**b) > 64);
        assert!(unlike.count() < image.rgba().len() / 10_000, "{image:?}");
    }
}

#[test]
fn number_cards_show_their_rank_in_pips_of_their_colour() {
    for card in PlayingCard::all().filter(|card| card.rank() <= Rank::Ten) {
        if card.to_string() == "AS" {
            continue;
        }
        let image = art::card(card).render(1.0).unwrap();
        let middle = (34..116).flat_map(|x| (5..205).map(move |y| (x, y)));
        let inked = middle.filter(|&(x, y)| pixel(&image, x, y)[1] < 128).collect();
        assert_eq!(count_blobs(inked), card.rank() as usize + 1, "{card}");
        let has_red = image.rgba().chunks(4).any(|it| it[0] > 180 && it[1] < 60 && it[3] == 255);
        assert_eq!(has_red, matches!(card.suit(), Suit::Hearts | Suit::Diamonds), "{card}");
    }
}

#[test]
fn every_truncation_is_refused() {
    for format in FORMATS {
        let whole = file(53, 17, format);
        assert_eq!(Image::from_bytes(&whole).unwrap().width(), 53);
        for length in 0..whole.len() {
            let result = Image::from_bytes(&whole[..length]);
            assert!(result.is_err(), "{format:?} cut to {length} of {}", whole.len());
            assert_eq!(refusal(result), Reason::BadImage);
        }
    }
}

#[test]
fn damaged_files_cause_no_panic() {
    for format in FORMATS {
        let whole = file(8, 8, format);
        for at in 0..whole.len() {
            let mut damaged = whole.clone();
            damaged[at] ^= 0x81;
            if let Ok(image) = Image::from_bytes(&damaged) {
                assert_eq!(image.rgba().len() as u32, image.width() * image.height() * 4);
            }
        }
    }
}

#[test]
fn unknown_tiny_and_enormous_files_are_refused() {
    assert_eq!(refusal(Image::from_bytes(b"<html>")), Reason::BadImage);
    assert_eq!(refusal(Image::from_bytes(&vec![0; Image::MAX_BYTES + 1])), Reason::TooLarge);
    let sheet = |x, y| {
        let image = Image::from_bytes(&file(x, y, ImageFormat::Png))?;
        CardImageFactory::with_options(
            image,
            parlour_core::cards::SheetOptions::parse(r#"{"rows": 4}"#)?,
        )
    };
    assert_eq!([refusal(sheet(51, 16)), refusal(sheet(52, 15))], [Reason::BadImage; 2]);
    assert_eq!(sheet(52, 16).unwrap().back().unwrap().width(), 4);
    for format in FORMATS {
        let mut bytes = file(8, 8, format);
        let dimensions = match format {
            ImageFormat::Png => 16..24,
            ImageFormat::Gif => 6..10,
            ImageFormat::Bmp => 18..26,
            _ => {
                let frame = bytes.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
                frame + 5..frame + 9
            }
        };
        bytes[dimensions].fill(0x7f);
        assert_eq!(refusal(Image::from_bytes(&bytes)), Reason::TooLarge, "{format:?}");
    }
}

#[test]
fn scales_and_counts_have_limits() {
    for scale in [f64::NAN, 0.0, -1.0] {
        assert_eq!(refusal(art::back().render(scale)), Reason::OutOfRange);
    }
    for scale in [40.0, f64::INFINITY] {
        assert_eq!(refusal(art::back().render(scale)), Reason::TooLarge);
    }
    assert_eq!(art::back().render(1e-9).unwrap().width(), 1);
    assert_eq!(refusal(art::hand(&[None; 53])), Reason::TooLarge);
    assert_eq!(refusal(tiles::pieces(&[Piece::JOKER; 256])), Reason::TooLarge);
    assert_eq!(
        refusal(tiles::table(&vec!["r1-3".parse::<Meld>().unwrap(); 101])),
        Reason::TooLarge
    );
}

#[test]
fn every_rummikub_picture_renders_and_differs() {
    let names = "RGYBKO".chars().flat_map(|color| (1..=13).map(move |n| format!("{color}{n}")));
    let pieces: Vec<Piece> = names.chain(["J".into()]).map(|it| it.parse().unwrap()).collect();
    let melds: Vec<Meld> = vec!["r1-13".parse().unwrap(); 3];
    let mut pictures: Vec<_> = pieces.iter().copied().map(tiles::piece).collect();
    pictures.push(tiles::tile(Tile::default()));
    pictures.extend([&pieces[..], &[]].map(|it| tiles::pieces(it).unwrap()));
    pictures.extend([&melds[..], &[]].map(|it| tiles::table(it).unwrap()));
    let images: HashSet<_> = pictures.iter().map(|it| it.render(0.5).unwrap()).collect();
    assert_eq!(images.len(), pictures.len());
    for picture in pictures.iter().chain([&art::deck(), &art::back()]) {
        assert!(["<text", " id=", "{"].iter().all(|banned| !picture.svg().contains(banned)));
    }
    assert_eq!(tiles::tile(Tile::new("Red", 5)), tiles::piece("R5".parse().unwrap()));
}

#[test]
fn a_move_highlights_only_what_came_from_the_rack() {
    for (rack, table, played) in [("r1-3 b9", "r1-3", 3), ("g4 b4", "r1-4", 2), ("b9", "", 0)] {
        let best = Position::parse(rack, table).unwrap().solve(&SolveOptions::default()).unwrap();
        let picture = tiles::move_made(&best);
        assert_eq!(picture.svg().matches("#ffd43b").count(), played);
        let image = picture.render(1.0).unwrap();
        assert_eq!(image.rgba().chunks(4).any(|it| it == [0xff, 0xd4, 0x3b, 0xff]), played > 0);
    }
}
