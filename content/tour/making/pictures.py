"""Draw the theatre, its things and its map into ../images, and a film leader into ../video. Needs ffmpeg."""

import subprocess
from pathlib import Path

import props as p
from canvas import DARK_WOOD, GOLD, INK, LAMP, LEAF, PAPER, PLUM, RUST, SLATE, STEEL, TEAL, WOOD, Canvas

GAME = Path(__file__).parent.parent
VELVET = "#a5303f"

THINGS = {
    "key": f'<circle cx="19" cy="32" r="12" fill="{GOLD}"/><path d="M31 32h27v10M48 32v8" fill="none"/>',
    "lantern": f'<path d="M22 16a10 10 0 0 1 20 0" fill="none"/><path d="M18 18h28l4 38h-36z" fill="{LAMP}"/>'
    f'<path d="M32 30q8 12 0 18q-8 -6 0 -18" fill="{RUST}"/>',
    "ticket": f'<path d="M6 18h52v10a4 4 0 0 0 0 8v10h-52v-10a4 4 0 0 0 0 -8z" fill="{RUST}"/>'
    '<path d="M42 22v20M16 28h16M16 36h12"/>',
}


def boards(c: Canvas) -> None:
    p.skyline(c, 0, 0, 1600, 690)
    c.oval(1080, 230, 70, 70, LAMP, edge=False, lit=True)
    c.box(-9, 680, 1618, 230, WOOD)
    c.line("".join(f"M{x} 684L{x * 2 - 800} 900" for x in range(0, 1601, 80)), DARK_WOOD, 3)
    for edge, way in ((-9, 1), (1609, -1)):
        c.path(f"M{edge} 0h{330 * way}q{-20 * way} 330 {-190 * way} 470l{50 * way} 270h{-190 * way}z", VELVET)
        folds = (f"M{edge + x * way} 0q0 300 {-x * way * 0.55} 460" for x in (90, 170, 250))
        c.line("".join(folds), "#7d2232", 8)
        c.line(f"M{edge} 480q{70 * way} 22 {146 * way} -8", GOLD, 16)
    c.path(f"M-9 -9v70{'q101 80 202 0' * 8}v-70z", VELVET)
    c.line(f"M-9 61{'q101 80 202 0' * 8}", GOLD, 8)


def store(c: Canvas) -> None:
    p.room(c, "#d9c9a8", "#8a6f86", "#94765c")
    c.box(170, 220, 190, 460, TEAL)
    c.box(205, 270, 120, 46, PAPER)
    c.oval(335, 470, 9, 9, GOLD)
    p.shelf(c, 450, 110, 280, 3)
    p.notes(c, 790, 130, 2, 2)
    c.box(1020, 170, 150, 130, WOOD)
    c.line("M1060 200v14M1095 200v14M1130 200v14", DARK_WOOD, 6)
    c.line("M1095 214a9 9 0 1 0 1 0m-1 18v34h11m-11 -12h8", GOLD, 6)
    p.table(c, 1150, 470, 330, DARK_WOOD)
    c.path("M1200 470v-80q0 -50 50 -50h130q50 0 50 50v80z", RUST)
    c.path("M1200 396h230M1245 342v128M1385 342v128")
    c.box(1298, 380, 34, 42, GOLD)
    p.pendant(c, 880, 20, LEAF)


def street(c: Canvas) -> None:
    p.skyline(c, 0, 0, 1600, 700)
    c.box(380, 110, 840, 590, "#c58468")
    c.path("M350 110l450 -100l450 100z", STEEL)
    c.box(470, 190, 660, 110, PAPER, 12, lit=True)
    c.line("M560 230h480M640 264h320", VELVET, 14, lit=True)
    for x in range(480, 1130, 40):
        c.oval(x, 176, 8, 8, LAMP, edge=False, lit=True)
    c.glow(800, 420, 420)
    c.box(680, 360, 240, 340, LAMP, lit=True)
    c.path("M800 360v340M770 520v50M830 520v50")
    for x, colour in ((460, TEAL), (1000, PLUM)):
        c.box(x, 390, 140, 200, colour)
        c.oval(x + 70, 470, 36, 36, GOLD)
    c.box(-9, 690, 1618, 220, "#8b8b99")
    for x in (200, 1400):
        c.glow(x, 270, 260)
        c.box(x - 7, 300, 14, 440, INK)
        c.path(f"M{x - 22} 300l-14 -70h72l-14 70z", LAMP, lit=True)


def lighthouse(c: Canvas) -> None:
    c.box(-9, -9, 1618, 918, "url(#sky)")
    c.add('path d="M1040 235L-9 60v400z" opacity=".45"', LAMP, edge=False, lit=True)
    c.path("M760 900l130 -240l200 -30l190 80l120 190z", SLATE)
    c.path("M970 680l30 -400h80l30 400z", PAPER)
    c.path("M992 390h96l6 80h-108zM980 550h120l6 80h-132z", RUST)
    c.box(1004, 200, 72, 76, LAMP, lit=True)
    c.path("M986 200l54 -56l54 56zM980 276h120v14h-120z", RUST)
    c.glow(1040, 235, 260)
    c.path("M330 700h210l-40 60h-140zM430 690v-190l100 190zM415 690v-150l-70 150z", PAPER)
    for y, colour in ((740, TEAL), (810, "#3f7f8a")):
        c.path(f"M{-y % 90 - 90} {y}{'q55 44 110 0' * 16}v200h-1760z", colour)


def plan(c: Canvas) -> None:
    c.box(-9, -9, 1618, 918, PAPER)
    c.box(60, 690, 1480, 150, STEEL)
    c.line("M100 765h1400", PAPER, 8)
    c.box(240, 90, 760, 560, "#ecd9b6")
    c.path("M300 120h640v170q-320 110 -640 0z", WOOD)
    c.line("".join(f"M330 {y}q290 90 580 0" for y in range(380, 580, 46)), VELVET, 20)
    c.box(1000, 90, 360, 330, "#c9dcd4")
    for x, y in ((1040, 120), (1250, 130), (1230, 330)):
        c.box(x, y, 80, 56, DARK_WOOD)
    c.line("M1000 200v80M570 650h100", GOLD, 14)


def film() -> None:
    """Rings that close in, as on the leader of a reel."""
    rings = "128+110*sin(hypot(X-W/2,Y-H/2)/9+T*9)*exp(-hypot(X-W/2,Y-H/2)/150)"
    source = f"nullsrc=s=480x270:d=2.5:r=20,geq=lum='{rings}':cb=112:cr=142"
    options = ["-c:v", "libvpx-vp9", "-crf", "50", "-b:v", "0", "-pix_fmt", "yuv420p"]
    command = ["ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", source, *options]
    subprocess.run([*command, GAME / "video" / "leader.webm"], check=True)


if __name__ == "__main__":
    pictures = {}
    for name, draw, hour in (
        ("boards", boards, "Day"),
        ("store", store, "Day"),
        ("street", street, "Night"),
        ("lighthouse", lighthouse, "Night"),
        ("dawn", lighthouse, "Evening"),
        ("plan", plan, "Day"),
    ):
        draw(canvas := Canvas(hour))
        pictures[name] = canvas.svg()
    opening = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" viewBox="0 0 64 64">'
    for name, shapes in THINGS.items():
        pen = f'<g stroke="{INK}" stroke-width="3" stroke-linejoin="round">'
        pictures[name] = f"{opening.format(128)}{pen}{shapes}</g></svg>\n"
    pictures["iris"] = (
        f'{opening.format(256)}<radialGradient id="g" r=".71"><stop/><stop offset="1" stop-color="#fff"/>'
        '</radialGradient><rect width="64" height="64" fill="url(#g)"/></svg>\n'
    )
    for name, text in pictures.items():
        (GAME / "images" / f"{name}.svg").write_text(text, encoding="utf-8")
    film()
