package horizon.suites.edge_cases.client;

import horizon.bridge.Uses;
// These name the packages that must be compiled with this one.
import horizon.suites.edge_cases.*;
import horizon.suites.movement.client.*;

/** The game's side of the {@code edge-cases} suite, where the client's own player is at hand. */
@Uses({horizon.suites.edge_cases.SuiteAdapter.class, horizon.suites.movement.client.SuiteAdapter.class})
public final class SuiteAdapter {}
