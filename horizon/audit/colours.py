"""A colour for each block on the page, guessed from the words of its name."""

import colorsys
import re
import zlib

Colour = tuple[int, int, int]

# The first row that has one of the name's words, or runs of words, decides.
_BY_WORD = {
    "water bubble_column": 0x4A7FD6,
    "lava fire magma campfire": 0xE8772A,
    "redstone repeater comparator tnt": 0xB5362C,
    "torch lantern glowstone shroomlight candle gold bell honey honeycomb": 0xEFC245,
    "cherry pink": 0xE8A9C0,
    "leaves vine vines cactus kelp seagrass azalea dripleaf lily_pad bush": 0x4C8A3A,
    "grass fern moss sapling sugar_cane slime lime lichen melon emerald": 0x7DB355,
    "sand sandstone birch end_stone bamboo wheat hay bone sponge": 0xD9CB97,
    "light_blue ice diamond": 0x8FC1EA,
    "light_gray clay": 0xA4A7AD,
    "white snow quartz calcite diorite iron pale_oak": 0xDEDEDC,
    "orange acacia copper pumpkin": 0xCD7A3E,
    "magenta purpur chorus": 0xB26DB4,
    "yellow dandelion sunflower": 0xE8CE47,
    "cyan warped prismarine sculk": 0x2F8F91,
    "purple amethyst portal": 0x8556B8,
    "blue lapis cornflower": 0x4153AE,
    "green": 0x5A7431,
    "red poppy crimson mangrove netherrack nether": 0x9A3B38,
    "black obsidian blackstone coal bedrock netherite": 0x34323B,
    "gray deepslate basalt tuff hopper anvil cauldron observer": 0x5C5D63,
    "brown dark_oak spruce soul mud": 0x6B4C2E,
    "dirt farmland podzol mycelium litter roots": 0x8D6746,
    "granite terracotta dripstone jungle": 0xA5765C,
    "oak chest barrel table bookshelf ladder piston composter lectern note": 0xB4925A,
    "gravel": 0x968C88,
    "stone cobblestone andesite ore furnace dispenser dropper lever rail chain": 0x85868A,
    "brick bricks": 0xA05A48,
    "glass": 0xC3E0E8,
}
_PATTERNS = {
    re.compile(f"(^|[:_])({words.replace(' ', '|')})(_|$)"): rgb for words, rgb in _BY_WORD.items()
}


def colour_of(name: str) -> Colour:
    """Blocks of one family differ a little in shade, and any other has a hue of its own."""
    scatter = zlib.crc32(name.encode()) % 256 / 256
    for pattern, rgb in _PATTERNS.items():
        if pattern.search(name):
            red, green, blue = (each * (0.92 + 0.14 * scatter) for each in rgb.to_bytes(3))
            return round(red), round(green), round(blue)
    red, green, blue = colorsys.hls_to_rgb(scatter, 0.58, 0.3)
    return round(255 * red), round(255 * green), round(255 * blue)
