"""Gets the registry from a live game, and cuts smaller registries out of a full one."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from horizon import paths
from horizon.blocks import Registry
from horizon.blocks.errors import RegistryError
from horizon.blocks.registry import importer
from horizon.blocks.registry.schema import UNCACHED, BlockData, Export
from horizon.parity.errors import UnavailableError
from horizon.parity.game.jvm.stage import Jvm, SideSpec
from horizon.parity.game.oracles import Oracle
from horizon.parity.model.fixture import Fixture
from horizon.parity.run.session import Session
from horizon.parity.store import sources
from horizon.parity.store.files import combined_digest, locked, write_bytes
from horizon.parity.workers.host import Host

_SHAPE_COLUMNS = ("collision", "support", "occlusion", "outline", "interaction")
_ALWAYS_NEEDED = ("minecraft:air", "minecraft:piston_head")
_FAMILIAR = (
    "stone dirt cobblestone oak_planks oak_log oak_slab stone_slab stone_stairs cobblestone_wall "
    "glass sand lava piston sticky_piston poppy obsidian bedrock"
)


def ensure(session: Session, *, again: bool = False) -> Path:
    """The full export of the session's game, made now unless JARs and exporter are unchanged."""
    oracle = session.oracle
    if not oracle.builds:
        raise UnavailableError("exporting needs a live game; run `horizon prepare`, or give --jar")
    latest = importer.export_path(oracle.minecraft)
    path = latest.with_name(f"{oracle.minecraft}-{_key(oracle)}.json")
    with locked(latest.parent, wait=True):
        if again or not path.is_file():
            session.say(f"Exporting the registry of Minecraft {oracle.minecraft}")
            write_bytes(path, _export(session))
        if not latest.is_file() or latest.read_bytes() != path.read_bytes():
            write_bytes(latest, path.read_bytes())
    return path


def unchecked(session: Session) -> Export:
    """Of a candidate build, whose version and definitions Horizon need not support."""
    path = importer.export_path(f"candidate-{_key(session.oracle)}")
    if not path.is_file():
        session.say("Exporting the registry of the candidate")
        write_bytes(path, _texts(session)[0])
    return importer.decode(path.read_bytes())


def _key(oracle: Oracle) -> str:
    exporter = [*sources.java_files(sources.EXPORTER, sources.BOOT), paths.ORACLE / "symbols"]
    key = sources.oracle_digests(exporter) | {each.side: each.jar_sha256 for each in oracle.builds}
    return combined_digest(key | {"evidence": oracle.evidence})[:16]


def _texts(session: Session) -> list[bytes]:
    builds = session.oracle.builds
    sides = [
        (session.side(each), session.compiled(sources.EXPORTER, each).folder) for each in builds
    ]
    request = (session.jvm, sides, session.oracle.minecraft)
    return session.pool.call(_ask, request, session.boot_limit)


def _export(session: Session) -> bytes:
    builds = session.oracle.builds
    try:
        first, *others = map(importer.decode, _texts(session))
        importer.build(first)
    except RegistryError as error:
        raise UnavailableError(f"the game's export is wrong: {error}; please report it") from error
    for build, other in zip(builds[1:], others, strict=True):
        if other != first:
            raise UnavailableError(
                f"the exports of {builds[0].side} and {build.side} differ in "
                f"{_difference(first, other)}; they are not the same game"
            )
    return msgspec.json.encode(replace(first, evidence=str(session.oracle.evidence)))


def _ask(host: Host, request: tuple[Jvm, list[tuple[SideSpec, Path]], str]) -> list[bytes]:
    jvm, exporters, minecraft = request
    sides = host.sides(jvm, [spec for spec, _ in exporters])
    for side, (_, classes) in zip(sides, exporters, strict=True):
        side.begin(classes, f"{sources.EXPORTER}.Exporter", minecraft)
    return [str(side.finish()).encode() for side in sides]


def _difference(a: Export, b: Export) -> str:
    parts = [name for name in a.__struct_fields__ if getattr(a, name) != getattr(b, name)]
    blocks = [x.name for x, y in zip(a.blocks, b.blocks, strict=False) if x != y]
    return ", ".join(parts) + (f" (first at {blocks[0]})" if blocks else "")


def subset(export: Export, names: Collection[str], extent: Literal["sample", "excerpt"]) -> Export:
    """Those whole blocks, under the game's ids, with only the shapes and tag members they need."""
    kept = {*names, *_ALWAYS_NEEDED}
    blocks = [block for block in export.blocks if block.name in kept]
    used = {
        index for block in blocks for column in _SHAPE_COLUMNS for index in getattr(block, column)
    }
    shapes = {old: new for new, old in enumerate(sorted(used - {UNCACHED}))}
    geometries = {old: new for new, old in enumerate(sorted({export.shapes[i] for i in shapes}))}

    def renumbered(block: BlockData) -> BlockData:
        columns = {c: [shapes.get(i, UNCACHED) for i in getattr(block, c)] for c in _SHAPE_COLUMNS}
        return replace(block, **columns)

    return replace(
        export,
        extent=extent,
        blocks=[renumbered(block) for block in blocks],
        shapes=[geometries[export.shapes[old]] for old in shapes],
        geometries=[export.geometries[old] for old in geometries],
        block_tags={
            tag: [n for n in members if n in kept] for tag, members in export.block_tags.items()
        },
    )


def excerpt(fixture: Fixture) -> Export:
    """All that it takes to answer one fixture."""
    assert isinstance(fixture.registry, Registry)
    names = {state.block.name for state in fixture.states}
    return subset(fixture.registry.export, names, "excerpt")


def sample_of(export: Export) -> Export:
    """The first block of each game class and rule binding, and of each tag that these miss."""
    kinds: dict[object, str] = {}
    for block in export.blocks:
        kinds.setdefault((block.classes[0], *sorted(block.fields.items())), block.name)
    names = {*kinds.values(), *(f"minecraft:{name}" for name in _FAMILIAR.split())}
    for members in export.block_tags.values():
        if names.isdisjoint(members):
            names.update(members[:1])
    return subset(export, names, "sample")


def write_sample(session: Session) -> Path:
    path = importer.sample_path(session.oracle.minecraft)
    write_bytes(path, msgspec.json.encode(sample_of(importer.decode(ensure(session).read_bytes()))))
    return path


def registry_for(session: Session, *, sample: bool) -> Path:
    """A live run uses the full export; a recording is always of the sample."""
    if session.oracle.builds:
        return write_sample(session) if sample else ensure(session)
    path = importer.sample_path(session.oracle.minecraft)
    if not path.is_file():
        raise UnavailableError(f"{path} is missing; run `horizon record` against a live game")
    return path
