"""Sprite sheets in other layouts. Each test cell is one flat colour that says where it is."""

import io
import pickle

import pytest
from PIL import Image as Pillow

from parlour import InvalidValueError
from parlour.cards import CardImageFactory, PlayingCard
from support import cli, cli_error, cli_warnings, refused, warned

WIDTH, HEIGHT = 30, 42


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
    ("grid", "words"),
    [
        ({"rows": 5}, "13 columns and 5 rows"),
        ({"columns": 14}, "14 columns and 4 rows"),
        ({"columns": 2, "rows": 26}, "not the shape of a card"),
    ],
)
def test_cells_that_are_not_cards_are_warned_about(grid, words):
    with warned("not_card_shaped", words):
        CardImageFactory(saved(drawn(**grid)))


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
    assert len(cli_warnings("cards", "deck", "--sheet", sheet, "--out", out)) == 1
    cli("cards", "deck", "--sheet", sheet, "--out", out, "--rows", "5", "--margin", "4,12")
    factory = CardImageFactory(sheet, rows=5, margin=(4, 12))
    assert out.read_bytes() == factory.labelled_deck().png() != factory.deck().png()
