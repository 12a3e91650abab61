package horizon.suites.geometry;

import horizon.bridge.Uses;
import horizon.values.Recipes;

/** The game's side of the {@code geometry} suite. */
@Uses({Vectors.class, ShapeQueries.class, Surfaces.class, Motion.class, Recipes.class})
public final class SuiteAdapter {}
