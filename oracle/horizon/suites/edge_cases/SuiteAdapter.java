package horizon.suites.edge_cases;

import horizon.bridge.Uses;
// These name the packages that must be compiled with this one.
import horizon.suites.geometry.*;
import horizon.suites.movement.*;
import horizon.suites.placement.*;
import horizon.suites.shape_updates.*;

/** The game's side of the {@code edge-cases} suite, whose questions other adapters answer. */
@Uses({
    horizon.suites.geometry.SuiteAdapter.class,
    horizon.suites.movement.SuiteAdapter.class,
    horizon.suites.placement.SuiteAdapter.class,
    horizon.suites.shape_updates.SuiteAdapter.class,
    MoreSteps.class
})
public final class SuiteAdapter {}
