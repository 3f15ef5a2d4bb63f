"""Draw the ship, inside and out, and the things that can be found on her, into ../images."""

from pathlib import Path

import props as p
from canvas import DARK_WOOD, GOLD, INK, LAMP, LEAF, PAPER, PLUM, RUST, SLATE, STEEL, TEAL, WOOD, Canvas

IMAGES = Path(__file__).parent.parent / "images"
NAVY, FOG, CANVAS, RED = "#27365a", "#aeb8cc", "#d8c9a3", "#a5303f"

THINGS = {
    "record": f'<circle cx="32" cy="32" r="27" fill="{NAVY}"/><circle cx="32" cy="32" r="9" fill="{RUST}"/>',
    "rosette": f'<path d="M24 34l-6 26l14 -8l14 8l-6 -26z" fill="{TEAL}"/>'
    f'<circle cx="32" cy="24" r="18" fill="{RUST}"/><circle cx="32" cy="24" r="8" fill="{GOLD}"/>',
    "envelope": f'<path d="M5 16h54v34h-54z" fill="{PAPER}"/><path d="M5 16l27 20l27 -20" fill="none"/>',
    "certificate": f'<path d="M12 6h40v52h-40z" fill="{PAPER}"/><path d="M20 18h24M20 28h24"/>'
    f'<circle cx="40" cy="45" r="7" fill="{RUST}"/>',
    "bottle": f'<path d="M27 4h10v16l9 10v30h-28v-30l9 -10z" fill="{GOLD}"/><path d="M32 36v16M26 42h12"/>',
    "collar": f'<ellipse cx="32" cy="22" rx="24" ry="12" fill="{RUST}"/>'
    f'<path d="M20 56q0 -22 12 -22t12 22z" fill="{GOLD}"/>',
    "tin": f'<path d="M14 12h36v44h-36z" fill="{STEEL}"/><path d="M14 24h36v20h-36z" fill="{RUST}"/>',
}


def porthole(c: Canvas, x: int, y: int) -> None:
    c.oval(x, y, 74, 74, GOLD)
    c.oval(x, y, 56, 56, NAVY)
    c.line(f"M{x - 40} {y + 4}h54m-30 22h52", SLATE, 9)


def rivets(c: Canvas, colour: str) -> None:
    for x in range(0, 1601, 320):
        c.box(x - 16, -9, 32, 672, colour, 0)
        for y in range(40, 660, 70):
            c.oval(x, y, 4, 4, INK, edge=False)


def mist(c: Canvas, *bands: int) -> None:
    for at, y in enumerate(bands):
        for x in range(-300 + 260 * (at % 3), 1600, 760):
            shape = f'rect x="{x}" y="{y}" width="640" height="86" rx="43" opacity=".2"'
            c.add(shape, FOG, edge=False, lit=True)


def lifebelt(c: Canvas, x: int, y: int) -> None:
    ring = f"M{x - 46} {y}a46 46 0 1 0 92 0a46 46 0 1 0 -92 0"
    c.line(ring, PAPER, 30)
    c.line(f"M{x - 61} {y}h30m62 0h30M{x} {y - 61}v30m0 62v30", RED, 18)


def saloon(c: Canvas) -> None:
    p.room(c, "#8c5a44", "#5e3a30", "#6d3040")
    for x in (520, 800, 1080, 1360):
        porthole(c, x, 290)
    c.box(70, 350, 280, 330, "#33262e", 8)
    c.box(56, 510, 308, 34, PAPER)
    c.line("".join(f"M{x} 514v18" for x in range(76, 350, 20)), INK, 7)
    c.box(160, 400, 100, 76, PAPER)
    p.plant(c, 120, 350, 70)
    c.box(560, 490, 480, 150, "#2f6c6b", 30)
    c.box(540, 600, 520, 70, TEAL, 20)
    p.table(c, 1220, 560, 280, DARK_WOOD)
    p.mug(c, 1260, 560, PAPER)
    p.desk_lamp(c, 1410, 560, LAMP)
    for x in (660, 1220):
        p.pendant(c, x, 40, GOLD)


def galley(c: Canvas) -> None:
    p.room(c, "#cfd6c8", "#7f9a94", "#77706f")
    porthole(c, 1180, 260)
    c.box(110, 450, 520, 270, "#3a3644", 10)
    for x in (140, 390):
        c.box(x, 530, 210, 150, "#4d4859", 8)
        c.box(x + 50, 570, 110, 40, "#f29a4a", lit=True)
    c.box(170, 330, 190, 120, STEEL, 12)
    c.line("M220 300q-24 -36 0 -66t0 -60M300 300q-24 -36 0 -66", PAPER, 10)
    c.path("M450 450q0 -86 62 -86t62 86zM570 410l44 -36", RUST)
    c.line("M660 130h360", DARK_WOOD, 12)
    for x, size in ((710, 44), (830, 58), (960, 38)):
        c.path(f"M{x} 134v80")
        c.oval(x, 214 + size, size, size, "#c9824f")
    p.table(c, 760, 540, 420)
    for x in (820, 870, 915):
        c.oval(x, 518, 22, 20, GOLD)
    c.path("M1320 530h170l-16 190h-138z", STEEL)
    c.box(1306, 508, 198, 26, SLATE, 12)


def cabins(c: Canvas) -> None:
    p.room(c, "#d9c9a8", "#6b7f93", "#59405a")
    for x in (330, 690, 1050):
        c.box(x, 190, 210, 490, WOOD)
        c.line("".join(f"M{x + 40} {y}h130" for y in range(250, 380, 26)), DARK_WOOD, 8)
        c.oval(x + 180, 470, 10, 10, GOLD)
        c.glow(x + 285, 240, 190)
        c.oval(x + 285, 240, 22, 30, LAMP, lit=True)
    lifebelt(c, 160, 300)
    c.path("M170 600q0 -44 40 -44t40 44")
    c.path("M120 700v-60q0 -40 40 -40h100q40 0 40 40v60z", "#4a3038")
    c.box(1220, 530, 262, 170, NAVY, 16)
    c.line("M1270 534v162M1432 534v162M1224 590h254", GOLD, 10)


def hold(c: Canvas) -> None:
    p.room(c, "#67707f", "#4e5565", "#6a5848")
    rivets(c, "#566072")
    for x, y in ((90, 590), (240, 600), (165, 505)):
        c.path(f"M{x} {y + 120}q-24 -100 56 -124l-12 -26h56l-12 26q80 24 56 124z", CANVAS)
        c.line(f"M{x + 40} {y + 70}h64", RED, 12)
    for x, y in ((1190, 590), (1360, 590), (1190, 465), (1360, 465), (1275, 340)):
        c.box(x, y, 166, 124, WOOD)
        c.line(f"M{x + 83} {y + 26}v72M{x + 58} {y + 52}h50", PAPER, 10)
    c.line("M700 0v250a30 30 0 1 0 30 34", STEEL, 10)
    p.pendant(c, 920, 60, LEAF)


def deck(c: Canvas) -> None:
    c.box(-9, -9, 1618, 918, "url(#sky)")
    c.add('path d="M-9 250L1609 40v300z" opacity=".16"', LAMP, edge=False, lit=True)
    c.box(-9, 680, 1618, 230, WOOD)
    c.line("".join(f"M{x} 684L{x * 2 - 800} 900" for x in range(0, 1601, 80)), DARK_WOOD, 3)
    posts = "".join(f"M{x} 500v180" for x in range(40, 1600, 150))
    c.line(f"M0 500h1600M0 590h1600{posts}", PAPER, 10)
    c.path("M60 690l30 -620h230l30 620z", RUST)
    c.path("M90 70h230l5 110h-240z", INK)
    c.line("M1170 680v-480q0 -60 50 -60M1500 680v-480q0 -60 -50 -60M1220 140v110M1450 140v110", STEEL, 14)
    c.path("M1120 280h430q-30 130 -110 130h-210q-80 0 -110 -130z", PAPER)
    c.path("M1120 280q215 -90 430 0z", TEAL)
    c.line("M1300 238q-8 -34 -30 -36M1326 236q6 -34 28 -38", PAPER, 8, lit=True)
    lifebelt(c, 790, 570)
    c.glow(420, 330, 300)
    c.oval(420, 330, 18, 24, LAMP, lit=True)
    mist(c, 150, 380, 560, 720)


def lineup(c: Canvas) -> None:
    p.room(c, "#8c5a44", "#5e3a30", "#6d3040")
    c.line("".join(f"M0 {y}h1600" for y in range(140, 500, 90)), "#a87458", 5)
    for x in (270, 800, 1330):
        p.pendant(c, x, 10, GOLD)


def ferry(c: Canvas) -> None:
    c.box(-9, -9, 1618, 918, "url(#sky)")
    c.add('path d="M1609 330L500 -9h-509v260z" opacity=".13"', LAMP, edge=False, lit=True)
    c.path("M1000 400l14 -170h100l14 170z", RUST)
    c.path("M1014 230h100l4 44h-108z", INK)
    c.path("M780 400v-220M1330 470v-200")
    c.box(820, 380, 400, 90, PAPER, 14)
    c.box(730, 460, 620, 100, PAPER, 14)
    c.path("M580 530l880 24l-50 150h-740z", SLATE)
    for x in range(770, 1320, 66):
        c.glow(x, 508, 70)
        c.oval(x, 508, 14, 14, LAMP, lit=True)
    for y, colour in ((680, TEAL), (770, "#3f7f8a")):
        c.path(f"M{-y % 90 - 90} {y}{'q55 30 110 0' * 16}v240h-1760z", colour)
    mist(c, *((120, 300, 590, 740) if c.hour == "Night" else (610,)))


def launch(c: Canvas) -> None:
    ferry(c)
    c.box(270, 690, 130, 70, PAPER, 10)
    c.oval(335, 676, 12, 14, "#7fb4ff", lit=True)
    c.path("M160 750h380l-50 76h-300z", NAVY)


def ladder(c: Canvas) -> None:
    c.box(-9, -9, 1618, 918, SLATE)
    rivets(c, "#566072")
    c.box(-9, 480, 1618, 430, WOOD)
    c.add('path d="M900 -9h330l-130 660h-700z" opacity=".22"', LAMP, edge=False, lit=True)
    rungs = "".join(f"M{1010 - y * 3 // 10} {y}h170" for y in range(40, 540, 80))
    c.line(f"M1010 0l-162 540M1180 0l-162 540{rungs}", STEEL, 16)
    c.path("M560 580q0 -96 84 -96t84 96zM520 580q124 34 248 0z", "#16121c", lit=True)
    c.line("M830 590a22 16 0 1 0 1 0m58 6a22 16 0 1 0 1 0m-38 12h16", GOLD, 5, lit=True)
    c.line("M430 620l80 -14", RUST, 10, lit=True)
    mist(c, 80, 330, 560)


def note(c: Canvas) -> None:
    c.box(-9, -9, 1618, 918, NAVY)
    c.glow(800, 380, 700)
    c.path(f"M560 90h480v560{'l-30 26l-30 -26' * 8}z", PAPER, lit=True)
    c.line("".join(f"M590 {y}h420" for y in range(170, 640, 60)), "#b9c6dd", 3, lit=True)
    c.line("M620 300l30 -60l26 62l34 -64l22 60m40 -58v60h50m30 -60l60 58m0 -60l-60 62", PLUM, 12, lit=True)
    c.line(
        "M640 450v-66l56 64v-66m40 0h60m-30 0v68m70 0v-68h56m-56 34h40M620 510l340 -14", PLUM, 12, lit=True
    )


if __name__ == "__main__":
    indoors = dict.fromkeys((saloon, galley, cabins, hold, lineup, launch), "Evening")
    hours = indoors | dict.fromkeys((deck, ferry, ladder, note), "Night")
    pictures = {}
    for draw, hour in hours.items():
        draw(canvas := Canvas(hour))
        pictures[draw.__name__] = canvas.svg()
    opening = '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 64 64">'
    for name, shapes in THINGS.items():
        pictures[name] = (
            f'{opening}<g stroke="{INK}" stroke-width="3" stroke-linejoin="round">{shapes}</g></svg>\n'
        )
    for name, text in pictures.items():
        (IMAGES / f"{name}.svg").write_text(text, encoding="utf-8")
