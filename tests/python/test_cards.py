import http.server
import pickle
import struct
import threading
import time
from xml.etree import ElementTree

import pytest

from parlour import Image, InvalidValueError, Tile, _sources, blackjack, rummikub
from parlour.cards import CardDeck, CardImageFactory, PlayingCard
from support import cli, cli_error, refused


def bitmap(width, height):
    """A BMP whose pixel at (x, y) has the colour x + 1000 y."""
    rows = (
        b"".join((x + 1000 * y).to_bytes(3, "little") for x in range(width)) + bytes(width % 4)
        for y in reversed(range(height))
    )
    header = struct.pack("<2sI4xIIiiHH24x", b"BM", 0, 54, 40, width, height, 1, 24)
    return header + b"".join(rows)


SHEET = bitmap(950, 392)


def test_cards_and_decks():
    assert [str(PlayingCard(n)) for n in (0, 2, 51)] == ["AC", "3H", "KD"]
    assert PlayingCard.parse("T♥") == PlayingCard.parse("10h") == eval(repr(PlayingCard(22)))
    assert PlayingCard(13, range(1, 14)).value == 1
    refused(InvalidValueError, "out_of_range", PlayingCard, 10**30)

    deck = CardDeck(decks=2, seed=1)
    deck.shuffle()
    order = list(pickle.loads(pickle.dumps(deck)))
    assert [deck.deal() for _ in range(len(deck))] == order
    assert sorted(card.number for card in order) == sorted([*range(52)] * 2)


def test_slicing_is_exact(tmp_path):
    (tmp_path / "sheet.bmp").write_bytes(SHEET)
    factory = CardImageFactory(tmp_path / "sheet.bmp")
    for number, image in enumerate(factory.all_images()):
        corner = number % 13 * 950 // 13 + 1000 * (number % 4 * 98)
        assert (image.width, image.height) == (73, 98)
        assert image.rgba()[:3] == corner.to_bytes(3, "big")
    assert factory.card_image("3", "H") == factory.card_image(2, 2) == factory.image_of("3h")
    assert Image(factory.back().png()).width == 73


class Server(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(404 if self.path == "/absent" else 200)
        self.end_headers()
        try:
            if self.path == "/sheet":
                self.wfile.write(SHEET)
            for _ in range({"/huge": 40, "/slow": 30}.get(self.path, 0)):
                self.wfile.write(bytes(2**20 if self.path == "/huge" else 1))
                time.sleep(0.1 * (self.path == "/slow"))
        except ConnectionError:
            pass

    def log_message(self, *_):
        pass


def test_urls(monkeypatch):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Server) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}"
        try:
            assert CardImageFactory(f"{root}/sheet").sheet == Image(SHEET)
            refused(InvalidValueError, "too_large", CardImageFactory, f"{root}/huge")
            monkeypatch.setattr(_sources, "TIMEOUT_SECONDS", 0.5)
            for path, cause in [("absent", "404"), ("slow", "timed out")]:
                error = refused(InvalidValueError, "unreadable", CardImageFactory, f"{root}/{path}")
                assert cause in str(error)
        finally:
            server.shutdown()


def test_bad_sheets(tmp_path):
    refused(InvalidValueError, "unreadable", CardImageFactory, tmp_path / "absent.png")
    refused(InvalidValueError, "bad_image", CardImageFactory, SHEET[:5000])
    refused(InvalidValueError, "bad_image", CardImageFactory, bitmap(12, 3))
    assert "absent" in cli_error("cards", "deck", "--sheet", tmp_path / "absent")
    assert ".png or .svg" in cli_error("cards", "deck", "--out", tmp_path / "deck.jpg")


@pytest.mark.parametrize(
    "thing",
    [PlayingCard(12), blackjack.Hand("A 5"), Tile(), rummikub.Piece("J"), rummikub.solve("r1-3")],
    ids=lambda thing: type(thing).__name__,
)
def test_notebooks_show_pictures(thing):
    assert ElementTree.fromstring(thing._repr_svg_()).get("width") == str(thing.picture().width)


def test_commands_write_pictures(tmp_path):
    cli("cards", "deck", "--out", tmp_path / "deck.png")
    cli("rummikub", "solve", "--rack", "r1-3", "--image", tmp_path / "move.png")
    assert Image((tmp_path / "deck.png").read_bytes()).width > 13 * 100
    assert (tmp_path / "move.png").read_bytes() == rummikub.solve("r1-3").picture().png()
