"""What the tests of the pages share."""

import json

from serving import Client, staged_rummikub

try:
    from playwright.sync_api import expect
except ImportError:
    expect = None

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def settle(page):
    """Waits until every button takes taps."""
    expect(page.locator("[aria-disabled=true]")).to_have_count(0)


def type_key(page, key):
    settle(page)
    page.keyboard.press(key)


def double_tap(page, target, then=None):
    """Taps twice on one spot. `then` appears in between, so the second tap meets the new screen."""
    target.scroll_into_view_if_needed()
    settle(page)
    place = middle(target)
    tap = page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click
    # The page's timers stand still, so a busy machine cannot stretch this into two single taps.
    page.evaluate(
        "() => { window.held = []; window.wait = setTimeout; "
        "setTimeout = (...it) => held.push(it); }"
    )
    tap(*place)
    if then is not None:
        expect(then).to_be_visible()
    page.wait_for_timeout(100)
    tap(*place)
    page.evaluate("() => { setTimeout = wait; for (const it of held) setTimeout(...it); }")
    settle(page)


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#sit")).to_be_hidden()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def assert_all_in_view(page, selector):
    """Each match is wholly in the window, and nothing lies over its middle."""
    # A card that is being dealt passes over the others.
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
            .filter((it) => it.effect.getTiming().iterations === 1).map((it) => it.finished))"""
    )
    hidden = page.eval_on_selector_all(
        selector,
        """(nodes) => nodes.length ? nodes.filter((node) => {
            const { left, top, right, bottom } = node.getBoundingClientRect();
            const above = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            return !isInside || !(node.contains(above) || above?.contains(node));
        }).map((node) => node.outerHTML) : ["no match"]""",
    )
    assert hidden == [], hidden


def rummikub_room(server, racks, table, names=("North", "South", "East", "West", "Up", "Down")):
    """A staged game in which seat 0 is to move. Returns the room and each seat's token."""
    room = server.new_room("rummikub", turn_seconds=600)
    tokens = [Client(server, room, name).token for name in names[: len(racks)]]
    server.edit_game(room, game=staged_rummikub(racks, table), order=list(range(len(racks))))
    return room, tokens


def as_player(server, token):
    """Options for a browser that owns the seat of this token."""
    storage = [{"name": "token", "value": token}, {"name": "coach", "value": json.dumps(True)}]
    return {"storage_state": {"origins": [{"origin": server.url, "localStorage": storage}]}}
