"""Small builders for SVG markup."""

import re
from math import cos, radians, sin

WIDTH = 250
HEIGHT = 350

Point = tuple[float, float]


def number(value: float) -> str:
    """Round, so that files stay small and come out the same on every platform."""
    return f"{round(value, 2) + 0.0:g}"  # Adding zero turns -0 into 0.


def element(tag: str, body: str = "", /, **attributes: str | float) -> str:
    opening = tag
    for name, value in attributes.items():
        text = value if isinstance(value, str) else number(value)
        opening += f' {name.replace("_", "-")}="{text}"'
    return f"<{opening}>\n{body}</{tag}>\n" if body else f"<{opening}/>\n"


def group(*parts: str, **attributes: str | float) -> str:
    return element("g", "".join(parts), **attributes)


def shape(outline: str, fill: str, **attributes: str | float) -> str:
    """A filled path that takes the outline of the group it is in."""
    return element("path", d=outline, fill=fill, **attributes)


def flat(outline: str, fill: str) -> str:
    """A filled path that never has an outline."""
    return shape(outline, fill, stroke="none")


def line(course: str, colour: str, width: float, **attributes: str | float) -> str:
    return shape(course, "none", stroke=colour, stroke_width=width, **attributes)


def disc(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def panel(inset: float, radius: float, fill: str, **attributes: str | float) -> str:
    """A rounded rectangle that keeps the same distance from every edge of the card."""
    width, height = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return element(
        "rect", x=inset, y=inset, width=width, height=height, rx=radius, fill=fill, **attributes
    )


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({number(scale)})"
    return group(body, transform=transform)


def repeated(name: str, body: str, *transforms: str) -> str:
    """Draw the body, then once more for each transform, without repeating its markup."""
    copies = (f'<use xlink:href="#{name}" transform="{each}"/>\n' for each in transforms)
    return group(body, id=name) + "".join(copies)


def both_ends(name: str, body: str) -> str:
    """Draw the body, and again upside down at the other end of the card."""
    return repeated(name, body, f"rotate(180 {WIDTH // 2} {HEIGHT // 2})")


def both_sides(*parts: str) -> str:
    """Draw the parts and their reflection in x = 0."""
    return "".join(parts) + group(*parts, transform="scale(-1 1)")


def symmetric(half: str) -> str:
    """Close an outline with its reflection in x = 0.

    The half may use only absolute M, L, Q and C commands, one segment to each letter.
    """
    letters = re.findall("[LQC]", half)
    values = [float(value) for value in re.findall(r"-?[\d.]+", half)]
    points = [(-x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
    outline = f"{half}L{pair(points.pop())}"
    for letter in reversed(letters):
        count = {"L": 1, "Q": 2, "C": 3}[letter]
        outline += letter + " ".join(pair(points.pop()) for _ in range(count))
    return outline + "Z"


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def polar(radius: float, degrees: float) -> Point:
    """The point at a clockwise angle from straight up."""
    return radius * sin(radians(degrees)), -radius * cos(radians(degrees))


def lozenge(x: float, y: float, half_width: float, half_height: float) -> str:
    corners = (x, y - half_height), (x + half_width, y), (x, y + half_height), (x - half_width, y)
    return "M" + " ".join(map(pair, corners)) + "Z"


def rays(count: int, inner: float, outer: float) -> str:
    angles = (360 * step / count for step in range(count))
    return "".join(f"M{pair(polar(inner, a))} {pair(polar(outer, a))}" for a in angles)


def rosette(petals: int, inner: float, outer: float) -> str:
    """A ring of pointed petals around the origin."""
    step = 360 / petals
    waist = (inner + 2 * outer) / 3
    outline = f"M{pair(polar(inner, -step / 2))}"
    for petal in range(petals):
        tip = petal * step
        outline += f"Q{pair(polar(waist, tip - step / 2))} {pair(polar(outer, tip))}"
        outline += f"Q{pair(polar(waist, tip + step / 2))} {pair(polar(inner, tip + step / 2))}"
    return outline + "Z"


def document(body: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' viewBox="0 0 {WIDTH} {HEIGHT}">\n{body}</svg>\n'
    )
