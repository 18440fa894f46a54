"""Writes schema/*.json, taking the rules from their table in src/core/rules.cpp."""

import json
import re
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
FAR = 1_000_000
AGES = 10_000_000


def number(low: float, high: float, about: str) -> Schema:
    return {"description": about, "type": "number", "minimum": low, "maximum": high}


def switch(about: str) -> Schema:
    return {"description": about, "type": "boolean"}


def text(about: str) -> Schema:
    return {"description": about, "type": "string"}


def name(about: str) -> Schema:
    return text(about) | {"maxLength": 256}


def listed(item: Schema, about: str) -> Schema:
    return {"description": about, "type": "array", "items": item}


def row(about: str, *items: Schema) -> Schema:
    return listed({}, about) | {"items": items, "minItems": len(items), "maxItems": len(items)}


def record(required: str = "", /, **keys: Schema) -> Schema:
    keys["user"] = {"description": "The game's own data, kept as it is"}
    schema = {"type": "object", "properties": keys, "additionalProperties": False}
    return schema | ({"required": required.split()} if required else {})


def ref(definition: str) -> Schema:
    return {"$ref": f"#/definitions/{definition}"}


WHOLE: Schema = {"type": "integer", "minimum": 0}
SIDE: Schema = {"type": "integer", "minimum": 1, "maximum": 8}
GLYPH = text("One character") | {"minLength": 1, "maxLength": 1}
EDGE_SIDE = {"enum": ["north", "east", "south", "west"]}
ONE_WAY_EDGE = switch("Lets bodies out of its square and not in")
POINT, PLACE, SIZE, WANDERING = ref("point"), ref("place"), ref("size"), ref("wandering")
SPEED = number(0.01, 1000, "Metres a second")
SEED = WHOLE | {"description": "The seed of every random draw", "maximum": 2**64 - 1}
HEADER = {"$schema": text("Where this schema is"), "format": {"const": 1}}
CRAWL = {
    "max_width_m": number(0, FAR, "The widest body that it takes"),
    "max_height_m": number(0, FAR, "The tallest body that it takes"),
}
SHARED = {
    "square_m": number(0.01, 100, "The side of a square"),
    "movement": {"enum": ["cardinal", "octile", "chebyshev"]},
    "wandering": WANDERING,
    "pursuit": {"enum": ["trail", "route"]},
    "cut_corners": {"enum": ["none", "one", "both"]},
    "pack_weights": listed(number(0, 1000, "A weight"), "Of packs of one, two and so on")
    | {"maxItems": 1000},
    "diagonal_reach": switch("Bodies that touch only at a corner are next to each other"),
}


def rules() -> Schema:
    members = (ROOT / "include/denizen/rules.hpp").read_text(encoding="utf-8")
    table = (ROOT / "src/core/rules.cpp").read_text(encoding="utf-8")
    bounds = {"far": str(FAR), "ages": str(AGES)}
    keys: dict[str, Schema] = {}
    for key, low, high, about in re.findall(r'>\("(\w+)", (\S+), (\S+), ".*", "(.*)"\)', table):
        kind, default = re.findall(rf"(\w+) {key} = (\S+);", members)[0]
        if key in SHARED:
            continue
        limits = [json.loads(bounds.get(bound, bound)) for bound in (low, high)]
        keys[key] = switch(about) if kind == "bool" else number(limits[0], limits[1], about)
        keys[key] |= {"default": json.loads(default)} | (
            {"type": "integer"} if kind == "int" else {}
        )
    for size, weight in enumerate([0.5, 0.35, 0.15], 1):
        about = f"Stored files may give entry {size} of pack_weights so"
        keys[f"pack_weight_{size}"] = number(0, 1000, about) | {"default": weight}
    return record("", **SHARED, **keys)


def was() -> Schema:
    earlier = name("An earlier id, by which an adapting load finds it")
    return {"oneOf": [earlier, listed(earlier, "Several earlier ids") | {"maxItems": 100}]}


def weights() -> dict[str, Schema]:
    weight = number(0, 1000, "Squares of plain floor for each 1 of the layer's value")

    def by_layer(about: str, value: Schema) -> Schema:
        table = {"type": "object", "additionalProperties": value, "maxProperties": 64}
        return {"description": about} | table

    return {
        "avoids": by_layer("What a step costs more", {"oneOf": [weight, {"const": "never"}]}),
        "seeks": by_layer("What ending on a place is worth", weight),
    }


def patch() -> dict[str, Schema]:
    extent = WHOLE | {"minimum": 1}
    return {"value": number(0, 1000, "By default 1"), "size": row("[w, h]", extent, extent)}


def layers() -> Schema:
    digits = text("A digit a square; a dot, a space or # is 0") | {"pattern": "^[0-9. #]*$"}
    values = listed({"oneOf": [number(0, 1000, "A value"), switch("1 or 0")]}, "One a square")
    items = {"oneOf": [digits, values, record("at", at=POINT, **patch())]}
    layer = listed(items, "A row for each row of the floor, or patches, or both")
    about = "Numbers of the game's own for its squares, by name"
    return {"description": about, "type": "object", "additionalProperties": layer}


def traits() -> dict[str, Schema]:
    steps = WHOLE | {"maximum": 16384}
    return {
        "fov_deg": number(0, 360, "Its field of view while it is calm; by default 360"),
        "dark_sight_m": number(0, FAR, "How far it sees an unlit body; by default its sight_m"),
        "notice_s": number(0, AGES, "Time in view before it hunts or flees"),
        "hearing": number(0, 100, "A factor on the reach of noises; 0 is deaf"),
        "faction": name("party, monsters (the default), or a key of factions"),
        "heel": number(1, 1000, "Steps from its leader") | {"type": "integer"},
        "leash_m": number(0, FAR, "How far it goes from its home, or fights from its leader"),
        "keep_range": row("[least, most] steps from its quarry", steps, steps | {"minimum": 1}),
        "patrol_wait_s": number(0, AGES, "Wait at each point of its patrol"),
        **weights(),
        "stance": {"enum": ["aggressive", "defensive", "passive"]},
    }


def faction() -> Schema:
    def others(about: str) -> Schema:
        return {"oneOf": [name(about), listed(name("A faction"), about)]}

    return record(hunts=others('By default ["party"]'), flees=others("By default none"))


def kind() -> Schema:
    return record(
        size=SIZE,
        width_m=number(0.001, FAR, "For ducts and spirals; by default 0.8 for a 1x1 body"),
        height_m=number(0.001, FAR, "For ducts; by default 1.8"),
        speed_mps=SPEED,
        sight_m=number(0, FAR, "How far it notices the party"),
        flies=switch("Crosses chasms, and follows by no way"),
        boss=switch("Never wanders"),
        opens_doors=switch("By default true"),
        costs={
            "description": 'By the name of a terrain, or "*" for all others that it could enter',
            "type": "object",
            "additionalProperties": {"oneOf": [number(0.01, 1000, "A cost"), {"const": "never"}]},
        },
        reach_m=number(0, FAR, "How near its quarry's centre a host-driven hunter is steered"),
        **traits(),
        was=was(),
    )


def terrain() -> Schema:
    own = record(
        name=name("For the game"),
        walkable=switch("By default true"),
        flyable=switch("Flyers cross it even if it is not walkable"),
        blocks_sight=switch("By default false"),
        cost=number(0.01, 1000, "Of a step onto it; plain floor is 1"),
        opens_to=GLYPH | {"description": "Makes it a closed door, which opens to this glyph"},
        **CRAWL,
    )
    return {"oneOf": [own, text("The name or glyph of a built-in terrain")]}


def floor() -> Schema:
    extent = WHOLE | {"minimum": 1}
    room = record(
        "rect", id=name("Its name"), rect=row("[x, y, w, h]", WHOLE, WHOLE, extent, extent)
    )
    body_id = name("Unique among monsters and furniture")
    piece = record(
        "at",
        id=body_id,
        at=POINT,
        size=SIZE,
        blocks_movement=switch("By default true"),
        blocks_sight=switch("By default false"),
    )
    monster = record(
        "kind at",
        id=body_id,
        kind=name("A key of kinds"),
        at=POINT,
        pack=name("Shared by pack mates"),
        facing=row("How it stands at home, as [x, y]", {"type": "integer"}, {"type": "integer"}),
        asleep=switch("It sees nothing until a noise or an alert wakes it"),
        leader=name("party, or the id of a monster"),
        patrol=listed(POINT, "Its home goes round these") | {"maxItems": 10000},
        **traits(),
    )
    edge = record("at side", at=POINT, side=EDGE_SIDE, glyph=GLYPH, one_way=ONE_WAY_EDGE)
    rule = text("What a wall is in the map file, such as layer:Walls or class:Brick")
    entry = text(
        "nethack, crawl, or what a mark, class or property of the map means, "
        "such as x=wall, Slime=monster or property:goes=to"
    )
    return record(
        "id",
        id=name("What places call it") | {"minLength": 1},
        was=was(),
        rows=listed({"type": "string"}, "A glyph a square") | {"minItems": 1},
        map=text("A map file, relative to this file"),
        level=text(
            "Which level of an LDtk project or Tiled world; by default this floor's namesake"
        ),
        blocked={"oneOf": [rule, listed(rule, "Several rules")]},
        legend={"oneOf": [entry, listed(entry, "Several entries")]},
        origin=row(
            "Where square 0,0 lies in your editor, which saves follow",
            {"type": "integer"},
            {"type": "integer"},
        ),
        elevation_m=number(-FAR, FAR, "By default 4 below the floor before"),
        wandering=WANDERING,
        pool=listed({"type": "string"}, "The kinds that wander here"),
        edges=listed(edge, "Thin walls, each on one side of a square"),
        layers=layers(),
        dark=switch("Only its lights and the party's light it"),
        lights=listed(
            record("at radius_m", at=POINT, radius_m=number(0, FAR, "How far it shines")),
            "For a dark floor",
        ),
        rooms=listed(room, "By default found from the map"),
        spawn_points=listed(POINT, "By default laid by rule; an empty list means none"),
        furniture=listed(piece, "Bodies that do not move"),
        monsters=listed(monster, "Each at its home"),
    ) | {
        "oneOf": [{"required": ["rows"]}, {"required": ["map"]}],
        "dependencies": {"level": ["map"], "blocked": ["map"], "legend": ["map"]},
    }


def way() -> Schema:
    metres = number(-FAR, FAR, "Metres")
    return record(
        "kind ends",
        id=name("What scripts and events call it"),
        was=was(),
        kind={"enum": ["ladder", "duct", "vent", "spiral", "stair", "lift", "portal", "pit"]},
        ends=row("Two different places", PLACE, PLACE),
        length_m=number(0.001, FAR, "By default 4"),
        size=SIZE,
        line=listed(row("[x, y, z]", metres, metres, metres), "What climbers move along"),
        speed_mps=SPEED,
        monsters=switch("Whether it takes monsters at all"),
        flyers=switch("Whether it takes flyers"),
        one_way=switch("From the first end to the second only"),
        closed=switch("Nobody may enter it"),
        **CRAWL,
    )


def dungeon() -> Schema:
    return record(
        "floors",
        **HEADER,
        name=name("For people"),
        seed=SEED,
        **SHARED,
        rules=ref("rules"),
        factions={"type": "object", "additionalProperties": faction()},
        kinds={"type": "object", "additionalProperties": kind()},
        legend={"type": "object", "propertyNames": GLYPH, "additionalProperties": terrain()},
        floors=listed(floor(), "Top first") | {"minItems": 1},
        ways=listed(way(), "Ladders, ducts, stairs, lifts, portals and pits"),
        entrance=PLACE,
    )


def adapt() -> Schema:
    return switch("Take a save of an earlier edition of the dungeon, and report what changes")


def step() -> Schema:
    who = text('The id of a monster, or "*" for all')
    way_id, file = text("The id of a way"), text("Relative to the working directory")
    span = number(0, AGES, "Game seconds")
    unseen = text("The id of a monster that it plans without, and stops on meeting")
    on = name("In place of `to`: wherever this layer is above 0")
    verbs: dict[str, tuple[str, dict[str, Schema]]] = {
        "walk": ("to", {"to": POINT}),
        "take": ("way", {"way": way_id}),
        "teleport": ("to", {"to": PLACE}),
        "wait": ("s", {"s": span}),
        "rest": (
            "hours",
            {"hours": number(0, AGES, "Game hours"), "wake": switch("End when noticed")},
        ),
        "clock": ("running", {"running": switch("Whether the hours go by")}),
        "move": (
            "who",
            {
                "who": who,
                "to": POINT,
                "on": on,
                **weights(),
                "range": number(0, 1e15, "The most it may cost"),
                "pass_allies": switch("Go through allies, and change places with one at the end"),
                "ignore": {"oneOf": [unseen, listed(unseen, "Several") | {"maxItems": 100}]},
                "stop_when_seen": switch("Stop where the party first sees it"),
            },
        ),
        "order": ("who", {"who": who, "to": PLACE, "on": on}),
        "goal": ("who", {"who": who, "to": PLACE, "on": on}),
        "layer": ("name at", {"name": name("Of the layer"), "at": PLACE, **patch()}),
        "pick": ("at", {"at": PLACE}),
        "set": ("at", {"at": PLACE, "glyph": GLYPH, "side": EDGE_SIDE, "one_way": ONE_WAY_EDGE}),
        "save": ("file", {"file": file}),
        "load": (
            "file",
            {"file": file, "exact": switch("Resume climbs and trails"), "adapt": adapt()},
        ),
        "look": ("", {}),
        "noise": ("radius_m", {"radius_m": number(0, FAR, "How far it carries"), "at": PLACE}),
        "stun": ("who s", {"who": who, "s": span}),
        "sleep": ("who", {"who": who, "asleep": switch("False wakes it")}),
        "lead": ("who", {"who": who, "leader": text("party or a monster's id; none frees it")}),
        "light": ("radius_m", {"radius_m": number(0, FAR, "Of the light that the party carries")}),
        "dark": ("", {"dark": switch("False lights the party's floor again")}),
        "hold": ("who", {"who": who, "held": switch("False lets it go")}),
    }
    verbs |= {verb: ("way", {"way": way_id}) for verb in ("close", "open", "remove_way")}
    verbs["remove_floor"] = ("floor", {"floor": text("The id of a floor")})
    verbs |= {
        verb: ("who", {"who": who}) for verb in ("alert", "kill", "loot", "remove", "why", "flee")
    }
    cases = [
        {"if": {"properties": {"do": {"const": verb}}}, "then": record(needs, do={}, **keys)}
        for verb, (needs, keys) in verbs.items()
    ]
    cases.append(
        {
            "if": {"properties": {"do": {"const": "set"}}, "not": {"required": ["side"]}},
            "then": {"required": ["glyph"], "not": {"required": ["one_way"]}},
        }
    )
    cases.append(
        {
            "if": {"properties": {"do": {"enum": ["move", "order"]}}},
            "then": {"oneOf": [{"required": ["to"]}, {"required": ["on"]}]},
            "else": {"not": {"required": ["to", "on"]}},
        }
    )
    verb_key = {"do": {"enum": list(verbs)}}
    return {"type": "object", "required": ["do"], "properties": verb_key, "allOf": cases}


def scenario() -> Schema:
    return record(
        "dungeon script",
        **HEADER,
        dungeon={"oneOf": [text("A file, relative to this one"), ref("dungeon")]},
        seed=SEED,
        rules=ref("rules"),
        party=record(
            at=PLACE,
            kind=name("A key of the dungeon's kinds, for its size, speed, costs, flight and doors"),
            speed_mps=SPEED,
            size=SIZE,
            light_m=number(0, FAR, "The radius of a light that it carries"),
            visibility=number(0, 100, "A factor on the distance from which it is seen"),
        ),
        save=text("A save to start from, relative to this file"),
        exact=switch("Resume the save's climbs and trails"),
        adapt=adapt(),
        script=listed(step(), "Played in order"),
    ) | {"dependencies": {"exact": ["save"], "adapt": ["save"]}}


def layout(value: Any, indent: str = "") -> str:
    """JSON with whatever is short on one line."""
    flat = json.dumps(value)
    if len(indent + flat) <= 120 or not isinstance(value, dict | list | tuple):
        return flat
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{inner}{json.dumps(key)}: {layout(item, inner)}" for key, item in value.items()]
    else:
        lines = [inner + layout(item, inner) for item in value]
    return flat[0] + "\n" + ",\n".join(lines) + "\n" + indent + flat[-1]


def files() -> dict[Path, str]:
    """The text of each schema. Each stands alone, so an editor needs only one file."""
    words = {"enum": ["none", "low", "mid", "high"]}
    common = {
        "point": row("[x, y]", WHOLE, WHOLE),
        "place": row("[floor, x, y]", {"type": "string"}, WHOLE, WHOLE),
        "size": row("[w, h] in squares", SIDE, SIDE),
        "wandering": {"oneOf": [words, number(0, 1, "The hourly chance of a pack")]},
        "rules": rules(),
    }
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "allowComments": True}
    bodies = {
        "dungeon": dungeon() | {"definitions": common},
        "scenario": scenario() | {"definitions": common | {"dungeon": dungeon()}},
    }
    return {
        ROOT / f"schema/{title}.schema.json": layout(head | {"title": f"Denizen {title}"} | body)
        + "\n"
        for title, body in bodies.items()
    }


if __name__ == "__main__":
    for path, content in files().items():
        path.write_text(content, encoding="utf-8")
