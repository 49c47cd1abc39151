"""A room's rules in plain sentences, for players."""

from parlour import blackjack, describe_options, rummikub, settlers
from parlour._web.limits import Json


def money(cents: int) -> str:
    return f"{cents // 100:,}.{cents % 100:02}".removesuffix(".00")


def _kept(*sentences: object) -> list[str]:
    return [it for it in sentences if isinstance(it, str) and it]


def _unusual(topic: str, rules: Json, told: set[str]) -> list[str]:
    """Each other option that is not at its default, with the words that describe it everywhere."""
    shown = {True: "yes", False: "no"}
    return [
        f"{it['label']}: {shown[value] if isinstance(value, bool) else value}. {it['help']}"
        for it in describe_options(topic)
        if it["name"] not in told and (value := rules[it["name"]]) != it["default"]
    ]


def blackjack_rules(rules: blackjack.Rules) -> list[str]:
    told = {"decks", "dealer_hits_soft_17", "blackjack_pays", "double_after_split", "surrender"}
    told |= {"penetration", "min_bet", "max_bet", "charlie"}
    decks = "one deck" if rules.decks == 1 else f"{rules.decks} decks"
    when = (
        f"once {rules.penetration:.0%} of it is dealt" if rules.penetration else "after each round"
    )
    return _kept(
        "Come nearer to 21 than the dealer, without going over.",
        f"The shoe has {decks}, and is shuffled {when}.",
        f"The dealer {'hits' if rules.dealer_hits_soft_17 else 'stands on'} a soft 17.",
        f"A blackjack pays {money(round(1000 * rules.blackjack_pays))} on a bet of 10.",
        f"You may {'' if rules.double_after_split else 'not '}double after a split.",
        rules.surrender == "none" and "There is no surrender.",
        rules.surrender != "none"
        and f"You may surrender half your bet ({rules.surrender.replace('_', ' ')}).",
        rules.charlie and f"A Charlie, which is {rules.charlie} cards that are not bust, wins.",
        rules.min_bet > 1 and f"The smallest bet is {money(rules.min_bet)}.",
        rules.max_bet and f"The largest bet is {money(rules.max_bet)}.",
        *_unusual("blackjack_rules", rules.to_dict(), told),
    )


def rummikub_rules(rules: rummikub.Rules) -> list[str]:
    jokers = {
        "new_set": "A joker that you free from the table must go into a new meld in the same turn.",
        "free": "A joker on the table may be moved like any other tile.",
        "replace": "A meld with a joker is locked, until you replace the joker from your rack.",
    }
    return _kept(
        "Be the first to lay all your tiles, in runs of one colour or groups of one number.",
        f"Your first turn must lay melds from your rack worth {rules.opening_points} points.",
        "After that you may rearrange the table, if every tile ends up in a meld of three or more.",
        jokers[rules.joker_rule],
        "If you lay nothing, you draw. If the pool is empty and all pass, the lowest rack wins.",
        *_unusual("rummikub_rules", rules.to_dict(), {"opening_points", "joker_rule"}),
    )


def has_ships(table: settlers.Table) -> bool:
    keys = table.blueprint.to_dict()
    return bool(keys.get("sea_hexes") if keys.get("ships") is None else keys["ships"])


def settlers_rules(table: settlers.Table) -> list[str]:
    rules, keys, view = table.rules, table.blueprint.to_dict(), table.view()
    target, bonus = f"{view['rules']['vp_to_win']} points", keys.get("region_bonus")
    sails = has_ships(table)
    wonders, is_paired = view["wonders"], rules.five_six == "paired"
    return _kept(
        not wonders and f"Be the first to have {target} on your own turn.",
        wonders and f"Win by completing a wonder, or with {target} and the highest wonder.",
        "A settlement is worth 1 point. A city, the longest route and the largest army make 2.",
        wonders
        and "You can have only one wonder. It is yours for good once you build its first level"
        + (", and it takes one of your ships." if sails else "."),
        sails and "Ships go on the sea and along coasts. You may move one loose ship in a turn.",
        bonus and f"Your first settlement {_new_regions(table)} earns {bonus} more.",
        any(it[1] == "gold" for it in view["board"]["hexes"])
        and "Gold pays any resource that you choose.",
        f"On a 7, a hand of over {rules.discard_limit} cards loses half, and the robber moves.",
        "pirate" in keys and "You may move the pirate instead. It robs ships, and holds them up.",
        rules.friendly_robber and "The robber spares players who show fewer than 3 points.",
        not rules.player_trades and "Players may not trade with each other.",
        not rules.limited_bank and "The bank never runs out.",
        table.players > 4
        and is_paired
        and "After each turn, the third player onward takes one with no roll and no offers.",
        table.players > 4 and not is_paired and "After each turn, everyone else may build.",
    )


def _new_regions(table: settlers.Table) -> str:
    if table.blueprint.name == "wonders":
        return "on a small island, whichever it is,"
    return "on each new island"
