"""Calls every public name of the library, for `test_forms`. Run it with `plan` or `run`.

`plan` reads the annotations, which only the interpreted form has, and prints groups of expressions
that should mean the same. `run` takes those, and prints what each gives in the form in use.
"""

import ast
import copy
import dataclasses
import importlib
import inspect
import json
import pickle
import re
import sys
import textwrap
from collections import ChainMap
from collections.abc import Iterator

import numpy as np

PACKAGES = [f"horizon.{name}" for name in ("java", "geometry", "blocks", "world", "physics")]
PUBLIC = {
    name: getattr(module, name)
    for module in map(importlib.import_module, PACKAGES)
    for name in module.__all__
}
HANDED_OUT = {"VoxelShape", "Registry", "Block", "BlockState", "FluidState", "Tag", "Explanation"}
UNNAMED_BASES = {"Mover", "PlayerState"}  # their methods are public through their subclasses
INTERNAL = {  # methods that only Horizon's own modules call
    *("min_on", "max_on", "collide_on", "coords_on", "box_list", "layer", "add", "changed"),
    *("move_by", "grown_by", "keep"),
    *("declaring_class", "field", "values_of", "states_with", "with_words", "offset_for"),
    *("put", "watch", "box_at", "collision_context", "terrain"),
    *("resize", "take_progress"),
}
MOVES = {"push", "knockback", "tick"}  # these return nothing, and change the motion
OPERATORS = [
    f"__{name}__" for name in ["add", "sub", "mul", "or", "and", "xor", "contains", "getitem"]
]

SETTING = """
from horizon.blocks.registry.importer import sample_path
from horizon.blocks.registry.properties import FACING

registry = bundled_registry()
stairs = box(0, 0, 0, 1, 0.5, 1) | box(0.5, 0.5, 0, 1, 1, 1)

def floor():
    world = World(registry)
    world.fill((-4, 0, -4), (4, 0, 4), "dirt")
    world[1, 2, 3] = "shulker_box"
    return world

def motion_after(mover, method):
    return lambda **given: (getattr(mover, method)(**given), mover.position, mover.velocity)
"""

POINT = ["Vec3(0.25, 1.5, -3)", "(0.25, 1.5, -3)", "[0.25, 1.5, -3]", "np.float32([0.25, 1.5, -3])"]
PLACE = ["BlockPos(1, 2, 3)", "(1, 2, 3)", "[1, 2, 3]", "np.array([1, 2, 3])"]
STATE = "registry['oak_stairs']"
ROWS = ["[[0.5, 2, 0.5]]", "np.float32([[0.5, 2, 0.5]])"]
KEY = ["1", "1.0", "np.int64(1)", "np.float32(1)"]

SPELLINGS = {
    # By annotation: one value, in each way that a user may write it.
    "float": ["float(np.float32(0.3))", "np.float32(0.3)", "np.float64(np.float32(0.3))"],
    "int": ["2"],
    "i64": ["2", "np.int64(2)"],
    "SupportsIndex": ["2", "np.int64(2)"],
    "bool": ["True", "np.True_"],
    "Flag": ["True", "np.True_"],
    "Vec3": POINT,
    "VecLike": POINT,
    "BlockPos": PLACE,
    "PosLike": PLACE,
    "AxisLike": ["Axis.Y", "1", "np.int64(1)"],
    "DirectionLike": ["Direction.EAST", "5", "np.int8(5)"],
    "Direction": ["Direction.EAST"],
    "Axis": ["Axis.Y"],
    "SupportType": ["SupportType.RIGID"],
    "Aabb": ["Aabb(0.1, 1, 0.1, 0.7, 2.8, 0.7)"],
    "Iterable[Aabb]": ["stairs.boxes()", "iter(stairs.boxes())"],
    "VoxelShape": ["stairs"],
    "Iterable[VoxelShape]": ["[stairs]", "(stairs,)", "iter([stairs])"],
    "Sequence[VoxelShape]": ["[stairs]", "(stairs,)"],
    "Callable[[], VoxelShape]": ["lambda: stairs"],
    "Callable[[Aabb], Iterable[VoxelShape]]": ["lambda _: [stairs]", "lambda _: iter([stairs])"],
    "BooleanOp": ["BooleanOp.ONLY_FIRST"],
    "Symmetry": ["Symmetry.ROT_120_NNP"],
    "Layout": ["layout_of(stairs)"],
    "BlockHit": ["stairs.clip((-1, 0.2, 0.2), (2, 0.2, 0.2))"],
    "Registry": ["registry"],
    "Block": ["bundled_registry().block('ice')"],
    "BlockState": [STATE],
    "FluidState": ["registry.fluid('flowing_water[level=3]')"],
    "Tag": ["registry.tag('stairs')"],
    "Property[T]": ["FACING"],
    "T": ["Direction.EAST"],
    "BlockView": ["floor()"],
    "Explanation": ["explain(registry['poppy'], floor(), (0, 1, 0))"],
    "MovingPiston": [f"MovingPiston({STATE}, Direction.UP, extending=True, progress=0.5)"],
    "ShulkerBox": ["ShulkerBox('opening', 0.5)"],
    "World": ["floor()"],
    "Entity": ["Entity((0.5, 1, 0.5))"],
    "Iterable[Entity]": ["[Entity((0.5, 0, 0.5))]"],
    "Border": ["Border(0, 0, 10)"],
    "ClipShapes": ["ClipShapes.OUTLINE"],
    "ClipFluids": ["ClipFluids.ANY"],
    "Player": ["Player((0.5, 1, 0.5))"],
    "Item": ["Item((0.5, 1, 0.5))"],
    "FallingBlock": ["FallingBlock((0.5, 1, 0.5))"],
    "Input": ["Input(forward=1, jump=True)"],
    "Attributes": ["Attributes(scale=2)"],
    "Effects": ["Effects(speed=1)"],
    "Equipment": ["Equipment(elytra=True)"],
    "GameMode": ["GameMode.CREATIVE", "'creative'"],
    "Pose": ["Pose.CROUCHING"],
    "Ticks": ["tick_many(floor(), [[0.5, 1, 0.5]], forward=1)"],
    "Input forward": KEY,
    "Input strafe": KEY,
    "tick_many players": ROWS,
    # By the parameter's name, where the annotation does not say enough.
    "name": ["'oak_stairs'"],
    "item": ["'oak_stairs'"],
    "Registry.fluid name": ["'water'"],
    "Registry.fluid_tag name": ["'water'"],
    "Registry.tag name": ["'stairs'"],
    "Registry.by_id state_id": ["1", "np.int64(1)"],
    "key": ["'facing'"],
    "game_class": ["'StairBlock'"],
    "load_registry source": ["sample_path('26.1.2')", "str(sample_path('26.1.2'))"],
    "World.set_block_entity entity": ["ShulkerBox()"],
    "Layout kind": ["'cube'"],
    "states": [STATE, "'oak_stairs'"],
    "starts": ROWS,
    "ends": ["[[0.5, -1, 0.5]]"],
    "positions": ["[[0, 1, 0]]", "np.array([[0, 1, 0]])"],
    "movements": ROWS,
    "axes": ["[1]"],
    "boxes": ["[[0, 1, 0, 1, 2, 1]]"],
    "distances": ["[-1]"],
    "blocks": ["[[['stone']]]"],
}


def spellings(label, parameter):
    """Those of the first known type in its annotation, or else those of its name."""
    types = ast.unparse(parameter.annotation).strip("'").split(" | ")
    if parameter.arg == "budget":
        return ["1000", "np.int64(1000)"]
    keys = [f"{label} {parameter.arg}", *types, parameter.arg]
    return next((SPELLINGS[key] for key in keys if key in SPELLINGS), None)


def parameters(function):
    """A function's parameters, or a dataclass's fields, with the annotations as written."""
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    if isinstance(definition, ast.FunctionDef):
        return definition.args.args + definition.args.kwonlyargs
    fields = (each for each in definition.body if isinstance(each, ast.AnnAssign))
    return [ast.arg(each.target.id, each.annotation) for each in fields]


def calls(label, callee, function):
    """One group: the call with plain arguments, then with each other spelling of each of them."""
    known = inspect.signature(function).parameters
    choices = {}
    for parameter in parameters(function):
        if parameter.annotation and (found := spellings(label, parameter)):
            choices[parameter.arg] = found
        elif parameter.annotation and known[parameter.arg].default is inspect.Parameter.empty:
            return [f"add to SPELLINGS a value for {ast.unparse(parameter)}, which {label} takes"]
    plain = {name: found[0] for name, found in choices.items()}
    others = [plain | {name: each} for name, found in choices.items() for each in found[1:]]
    word = "{1}" if function.__name__ in OPERATORS else "{0}={1}"
    return [
        f"{callee}({', '.join(word.format(*each) for each in arguments.items())})"
        for arguments in [plain, *others]
    ]


def groups(name, thing):
    if inspect.isfunction(thing):
        yield from ([f"summary({name})"], calls(name, name, thing))
    elif not inspect.isclass(thing):
        yield [name]
    else:
        yield [f"summary({name})"]
        if not issubclass(thing, Exception):
            yield from class_groups(name, thing)


def class_groups(name, kind):
    if name not in SPELLINGS:
        yield [f"add to SPELLINGS an instance of {name}"]
        return
    instance = SPELLINGS[name][0]
    yield [instance]
    constructor = vars(kind).get("__init__")
    if dataclasses.is_dataclass(kind):
        yield calls(name, name, kind)
    elif inspect.isfunction(constructor) and name not in HANDED_OUT:
        yield calls(name, name, constructor)
    bases = [each for each in kind.__mro__[1:] if each.__name__ in UNNAMED_BASES]
    for member, value in ChainMap(*map(vars, [kind, *bases])).items():
        private = member.startswith("_") and member not in OPERATORS
        if private or member in INTERNAL:
            continue
        function = getattr(value, "__func__", value)
        if isinstance(value, property):
            yield [f"{instance}.{member}"]
        elif bases and member in MOVES:
            yield calls(f"{name}.{member}", f"motion_after({instance}, {member!r})", function)
        elif inspect.isfunction(function):
            yield calls(f"{name}.{member}", f"{instance}.{member}", function)
        else:
            continue
        if member not in OPERATORS:  # Python gives these a docstring of its own
            yield [f"summary({name}.{member})"]


def summary(thing):
    """A method may inherit its docstring, but a class needs its own."""
    return inspect.cleandoc(
        (thing.__doc__ if inspect.isclass(thing) else inspect.getdoc(thing)) or ""
    )


def described(value):
    """Text that is equal for equal values, and tells a NumPy scalar from Python's own."""
    if isinstance(value, list | tuple | Iterator):
        return f"[{', '.join(map(described, value))}]"
    if isinstance(value, frozenset):
        return described(sorted(value))
    if isinstance(value, np.integer) or type(value) is int:
        return str(value)
    return re.sub(" at 0x[0-9a-fA-F]+", "", repr(value))


def outcome(expression, names):
    """What an expression gives, and whether that comes back from `copy` and `pickle`."""
    try:
        value = eval(expression, names)
        value = list(value) if isinstance(value, Iterator) else value
    except Exception as error:
        return f"raises {type(error).__name__}"
    for again in (copy.copy, copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))):
        try:
            if described(again(value)) != described(value):
                return f"changes when copied: {described(value)}"
        except Exception:
            return f"cannot be copied: {described(value)}"
    return described(value)


if __name__ == "__main__" and sys.argv[1] == "plan":
    json.dump([group for pair in PUBLIC.items() for group in groups(*pair)], sys.stdout)
elif __name__ == "__main__":
    scope = PUBLIC | {"np": np, "summary": summary}
    exec(SETTING, scope)
    planned = [expression for group in json.load(sys.stdin) for expression in group]
    json.dump({expression: outcome(expression, scope) for expression in planned}, sys.stdout)
