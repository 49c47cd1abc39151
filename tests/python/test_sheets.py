"""Sprite sheets in other layouts. Each test cell is one flat colour that says where it is."""

import io
import pickle

import pytest
from PIL import Image as Pillow

from parlour import InvalidValueError
from parlour.cards import CardImageFactory, PlayingCard, deck_picture
from support import DATA, cli, cli_error, cli_warnings, refused, warned

WIDTH, HEIGHT = 30, 42
FIVE_ROWS = DATA / "sheets" / "five-squat-rows.png"


def color(column, row):
    return (10 + 15 * column, 10 + 40 * row, 200, 255)


def drawn(columns=13, rows=4, margin=(0, 0), gap=(0, 0)):
    step = (WIDTH + gap[0], HEIGHT + gap[1])
    size = (2 * margin[0] + columns * step[0] - gap[0], 2 * margin[1] + rows * step[1] - gap[1])
    sheet = Pillow.new("RGBA", size, "white")
    for column in range(columns):
        for row in range(rows):
            x, y = margin[0] + column * step[0], margin[1] + row * step[1]
            sheet.paste(color(column, row), (x, y, x + WIDTH, y + HEIGHT))
    return sheet


def saved(sheet, **options):
    file = io.BytesIO()
    sheet.save(file, "png", **options)
    return file.getvalue()


def assert_is_cell(image, column, row):
    assert image.rgba() == bytes(color(column, row)) * WIDTH * HEIGHT
    assert image.width == WIDTH


@pytest.mark.parametrize(
    ("orders", "grid"),
    [
        ({"ranks": "23456789TJQKA"}, {}),
        ({"suits": "CHSD"}, {}),
        ({}, {"columns": 14}),
        ({}, {"rows": 5}),
        ({}, {"margin": (4, 12)}),
        (
            {"ranks": "-KQJT98765432A", "suits": "HD-CS"},
            {"columns": 15, "rows": 5, "margin": (1, 3), "gap": (5, 2)},
        ),
    ],
    ids=range(6),
)
def test_each_card_is_the_cell_with_its_name(orders, grid):
    factory = pickle.loads(pickle.dumps(CardImageFactory(saved(drawn(**grid)), **orders, **grid)))
    ranks, suits = orders.get("ranks", "A23456789TJQK"), orders.get("suits", "CSHD")
    for card in map(PlayingCard, range(52)):
        rank, suit = str(card)
        assert_is_cell(factory.image_of(card), ranks.index(rank), suits.index(suit))
    assert (factory.width, factory.height) == drawn(**grid).size


def test_the_sheets_own_back_and_other_spellings():
    sheet = saved(drawn(rows=5, margin=(2, 2), gap=(3, 3)))
    orders = {"ranks": "2 3 4 5 6 7 8 9 10 j q k a", "suits": "♠♥♦♣"}
    factory = CardImageFactory(sheet, rows=5, margin=2, gap=3, back=(2, 4), **orders)
    assert_is_cell(factory.back(), 2, 4)
    assert_is_cell(factory.hand([None]), 2, 4)
    assert_is_cell(factory.image_of("♦10"), 8, 2)


def test_a_turned_photograph_is_put_upright():
    exif = Pillow.Exif()
    exif[0x0112] = 6
    factory = CardImageFactory(saved(drawn().rotate(90, expand=True), exif=exif))
    assert_is_cell(factory.image_of("KD"), 12, 3)


@pytest.mark.parametrize(
    "grid",
    [
        {"rows": 5},
        {"columns": 14},
        {"margin": (4, 12)},
        {"margin": (1, 1)},
        {"gap": (3, 3)},
        {"columns": 15, "rows": 5, "margin": (1, 3), "gap": (5, 2)},
    ],
    ids=str,
)
def test_a_grid_that_is_not_given_is_found(grid):
    factory = pickle.loads(pickle.dumps(CardImageFactory(saved(drawn(**grid)))))
    assert_is_cell(factory.image_of("QH"), 11, 2)


@pytest.mark.parametrize(
    ("name", "size", "corner"),
    [
        ("margin", (72, 96), (30 + 11 * 72, 30 + 2 * 96)),
        ("five-squat-rows", (65, 80), (11 * 65, 2 * 80)),
        ("one-strip", (40, 56), (37 * 40, 0)),
    ],
)
def test_sheets_as_people_keep_them(name, size, corner):
    path = DATA / "sheets" / f"{name}.png"
    queen = (
        Pillow.open(path).convert("RGBA").crop((*corner, *map(sum, zip(corner, size, strict=True))))
    )
    assert CardImageFactory(path).image_of("QH").rgba() == queen.tobytes()
    if name == "one-strip":
        assert CardImageFactory(path, columns=52, rows=1).image_of("QH").rgba() == queen.tobytes()


@pytest.mark.parametrize(("scale", "form"), [(1, "png"), (0.47, "png"), (1, "jpeg"), (0.6, "jpeg")])
def test_our_own_deck_is_a_sheet(scale, form):
    file = io.BytesIO()
    Pillow.open(io.BytesIO(deck_picture().png(scale))).convert("RGB").save(file, form, quality=85)
    card = CardImageFactory(file.getvalue()).image_of("KD")
    slack = 0 if (scale, form) == (1, "png") else 2
    assert (card.width, card.height) == pytest.approx((150 * scale, 210 * scale), abs=slack)


@pytest.mark.parametrize(("padding", "ground"), [(0, 0), (2, 0), (5, "green")])
def test_a_plain_sheet_is_cut_into_13_by_4(padding, ground):
    ours, cell = CardImageFactory(), (150 + 2 * padding, 210 + 2 * padding)
    sheet = Pillow.new("RGBA", (13 * cell[0], 4 * cell[1]), ground)
    for card in map(PlayingCard, range(52)):
        face = Pillow.frombytes("RGBA", (150, 210), ours.image_of(card).rgba())
        sheet.alpha_composite(face, (card.rank * cell[0] + padding, card.suit * cell[1] + padding))
    found, told = CardImageFactory(saved(sheet)), CardImageFactory(saved(sheet), rows=4)
    assert found.all_images() == told.all_images()


def test_a_sheet_with_no_grid_to_be_sure_of_is_refused():
    uneven, backs_first = drawn(gap=(6, 6), margin=(6, 6)), Pillow.open(FIVE_ROWS).rotate(180)
    uneven.paste("white", (0, 0, 20, uneven.height))
    for sheet, cause in [
        (drawn(columns=2, rows=26), "not the shape of cards"),
        (uneven, "do not fit the columns that it shows"),
        (backs_first, "does not look like the other cards"),
    ]:
        assert cause in str(refused(InvalidValueError, "bad_image", CardImageFactory, saved(sheet)))


def test_a_layout_or_an_order_that_the_pixels_contradict_is_warned_about():
    with warned("not_card_shaped", "its pixels show 13 by 5 cards of 65 x 80"):
        CardImageFactory(FIVE_ROWS, rows=4)
    with warned("suit_colors", "with the suits in the order CHSD"):
        CardImageFactory(FIVE_ROWS, suits="CHSD")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"ranks": "23456789TJQK"}, "bad_card"),
        ({"suits": "CCSHD"}, "bad_card"),
        ({"suits": "-CSHD"}, "out_of_range"),
        ({"columns": 12}, "out_of_range"),
        ({"margin": -1}, "out_of_range"),
        ({"gap": (1, 2, 3)}, "out_of_range"),
        ({"back": (13, 0)}, "out_of_range"),
        ({"margin": 2**32 - 1}, "bad_image"),
        ({"gap": 2**32 - 1}, "bad_image"),
        ({"gap": 2**32 - 1, "margin": 2**31}, "bad_image"),
    ],
)
def test_bad_options(options, reason):
    refused(InvalidValueError, reason, CardImageFactory, saved(drawn()), **options)


def test_options_need_a_sheet():
    refused(InvalidValueError, "bad_rules", CardImageFactory, rows=5)
    assert "--rows says how to cut" in cli_error("cards", "deck", "--rows", "5")


def test_the_command_takes_the_options_and_labels_the_cards(tmp_path):
    sheet, out = tmp_path / "sheet.png", tmp_path / "deck.png"
    drawn(rows=5, margin=(4, 12)).save(sheet)
    assert len(cli_warnings("cards", "deck", "--sheet", sheet, "--out", out, "--rows", 4)) == 1
    cli("cards", "deck", "--sheet", sheet, "--out", out, "--rows", "5", "--margin", "4,12")
    factory = CardImageFactory(sheet, rows=5, margin=(4, 12))
    assert out.read_bytes() == factory.labelled_deck().png() != factory.deck().png()
